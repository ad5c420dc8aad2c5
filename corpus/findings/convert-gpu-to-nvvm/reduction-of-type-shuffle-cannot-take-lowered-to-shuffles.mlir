// regionfuzz-fault: version=1
// fault: A reduction of a type that a shuffle cannot take is lowered to shuffles.

// -----
// regionfuzz: version=1 subject=mlir/convert-gpu-to-nvvm seed=2264930861
// id: "59f2a73768f0"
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
// signature.symptom: "operand #_ must be _-bit signless integer or _-bit float, but got _"
// signature.context: ["gpu.all_reduce"]
// signature.exact: true
module attributes {gpu.container_module} {
  gpu.module @f0_kernel {
    gpu.func @f0_kernel(%arg0: index, %arg1: index, %arg2: index, %arg3: i8, %arg4: i8, %arg5: memref<8x8xi8>) attributes {known_block_size = array<i32: 3, 1, 1>, known_grid_size = array<i32: 5, 2, 1>} {
      %c1_i8 = arith.constant 1 : i8
      %0 = gpu.all_reduce  %c1_i8 uniform {
      ^bb0(%arg6: i8, %arg7: i8):
        %c1_i8_0 = arith.constant 1 : i8
        gpu.yield %c1_i8_0 : i8
      } : (i8) -> i8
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
