// regionfuzz: version=1 subject=mlir/gpu-to-llvm seed=3117086266
// RUN: mlir-opt --run-reproducer %s
module attributes {gpu.container_module} {
  func.func @f1(%arg0: index, %arg1: index, %arg2: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c-4 = arith.constant -4 : index
    %c8 = arith.constant 8 : index
    %c1_0 = arith.constant 1 : index
    gpu.launch_func  @f1_kernel::@f1_kernel blocks in (%arg2, %arg1, %c1_0) threads in (%c1_0, %c1_0, %c1_0)  args(%c1 : index, %c0 : index, %c-4 : index, %c3 : index, %arg0 : index, %c8 : index)
    return
  }
  gpu.module @f1_kernel {
    gpu.func @f1_kernel(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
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
