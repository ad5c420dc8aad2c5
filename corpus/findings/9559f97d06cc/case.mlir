// regionfuzz: version=1 subject=mlir/gpu-to-llvm seed=1718444658
// RUN: mlir-opt --run-reproducer %s
module attributes {gpu.container_module} {
  func.func @f0(%arg0: memref<2xi32>, %arg1: index, %arg2: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c11 = arith.constant 11 : index
    %c1_0 = arith.constant 1 : index
    gpu.launch_func  @f0_kernel::@f0_kernel blocks in (%arg1, %c1_0, %c1_0) threads in (%c1_0, %c1_0, %c1_0)  args(%c1 : index, %c0 : index, %c11 : index, %arg2 : index, %arg0 : memref<2xi32>)
    return
  }
  gpu.module @f0_kernel {
    gpu.func @f0_kernel(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: memref<2xi32>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
      gpu.return
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(gpu-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
