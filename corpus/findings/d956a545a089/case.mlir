// regionfuzz: version=1 subject=mlir/convert-gpu-to-nvvm seed=230102290
// RUN: mlir-opt --run-reproducer %s
module attributes {gpu.container_module} {
  gpu.module @f0_kernel {
    gpu.func @f0_kernel(%arg0: index, %arg1: index, %arg2: memref<16xi64>) attributes {known_block_size = array<i32: 0, 1, 1>, known_grid_size = array<i32: 6, 1, 1>} {
      %c1_i64 = arith.constant 1 : i64
      %0 = gpu.all_reduce  %c1_i64 uniform {
      ^bb0(%arg3: i64, %arg4: i64):
        %c1_i64_0 = arith.constant 1 : i64
        gpu.yield %c1_i64_0 : i64
      } : (i64) -> i64
      gpu.return
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(gpu.module(convert-gpu-to-nvvm))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
