// regionfuzz-fault: version=1
// fault: The counter of an outer affine loop is used as a symbol.

// -----
// regionfuzz: version=1 subject=mlir/convert-parallel-loops-to-gpu seed=522822963
// id: "280e42c9dcd9"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-parallel-loops-to-gpu"
// pass: "convert-parallel-loops-to-gpu"
// pipeline: "builtin.module(convert-parallel-loops-to-gpu)"
// function: "ParallelLoopToGpuPass::runOnOperation"
// source: "SCFToGPUPass.cpp (MLIRSCFToGPU)"
// ops: 8
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-parallel-loops-to-gpu"
// signature.symptom: "dimensional operand cannot be used as a symbol"
// signature.context: ["affine.for","scf.parallel"]
// signature.exact: true
module {
  func.func @f0() {
    %idx3 = index.constant 3
    %idx8 = index.constant 8
    affine.for %arg0 = 0 to 3 {
      scf.parallel (%arg1) = (%arg0) to (%idx8) step (%idx3) {
        scf.reduce
      } {mapping = [#gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-parallel-loops-to-gpu)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
