// regionfuzz-fault: version=1
// fault: A known block size of zero becomes an empty range attribute.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/convert-gpu-to-nvvm seed=230102290
// id: "d956a545a089"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-gpu-to-nvvm"
// pass: "convert-gpu-to-nvvm"
// pipeline: "builtin.module(gpu.module(convert-gpu-to-nvvm))"
// function: "LowerGpuOpsToNVVMOpsPass::runOnOperation"
// source: "LowerGpuOpsToNVVMOps.cpp (MLIRGPUToNVVMTransforms)"
// ops: 7
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-gpu-to-nvvm"
// signature.symptom: "invalid range attribute: Lower == Upper, but they are not min _ or max _ value! This is an invalid constant range."
// signature.context: ["gpu.all_reduce"]
// signature.exact: true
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
