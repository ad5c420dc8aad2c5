// regionfuzz: version=1 subject=mlir/convert-gpu-to-llvm-spv seed=1718444658
// RUN: mlir-opt --run-reproducer %s
module attributes {gpu.container_module} {
  gpu.module @f2_kernel {
    gpu.func @f2_kernel(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: i32, %arg5: i32, %arg6: index, %arg7: index, %arg8: memref<4xi32>) attributes {known_block_size = array<i32: 1, 1, 1>, known_grid_size = array<i32: 4, 1, 1>} {
      cf.br ^bb1(%arg1 : index)
    ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
      %c1 = arith.constant 1 : index
      cf.br ^bb1(%c1 : index)
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(gpu.module(convert-gpu-to-llvm-spv))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
