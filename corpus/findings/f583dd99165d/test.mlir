// RUN: mlir-opt '--pass-pipeline=builtin.module(gpu-to-llvm{use-bare-pointers-for-kernels=true})' %s \
// RUN: | mlir-opt

module attributes {gpu.container_module} {
  func.func @f0(%arg0: memref<2x2x2xi32>, %arg1: index, %arg2: index, %arg3: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    %c1_1 = arith.constant 1 : index
    %c0_2 = arith.constant 0 : index
    %c1_3 = arith.constant 1 : index
    %c1_4 = arith.constant 1 : index
    gpu.launch_func  @f0_kernel::@f0_kernel blocks in (%arg3, %arg2, %arg1) threads in (%c1_4, %c1_4, %c1_4)  args(%c1 : index, %c0 : index, %c1_1 : index, %c0_0 : index, %c1_3 : index, %c0_2 : index, %arg0 : memref<2x2x2xi32>)
    return
  }
  gpu.module @f0_kernel {
    gpu.func @f0_kernel(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: memref<2x2x2xi32>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
      gpu.return
    }
  }
}
