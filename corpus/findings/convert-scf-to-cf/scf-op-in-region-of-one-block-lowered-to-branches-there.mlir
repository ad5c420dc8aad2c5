// regionfuzz-fault: version=1
// fault: An `scf` op in a region of one block is lowered to branches there.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-cf seed=1238435400
// id: "e56e77aaea44"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-scf-to-cf"
// pass: "convert-scf-to-cf"
// pipeline: "builtin.module(convert-scf-to-cf)"
// function: "SCFToControlFlowPass::runOnOperation"
// source: "SCFToControlFlow.cpp (MLIRSCFToControlFlow)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-cf"
// signature.symptom: "expects region #_ to have _ or _ blocks"
// signature.context: ["a nested region","affine.for"]
// signature.exact: true
module {
  func.func @f1(%arg0: i1) {
    affine.for %arg1 = 0 to 8 {
      scf.if %arg0 {
      } else {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-cf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
