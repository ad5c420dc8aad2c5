// regionfuzz-fault: version=1
// fault: `affine.delinearize_index` is speculated with any basis.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=2874464299
// id: "ce2a7ed79b7b"
// aliases: ["f27217902389"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-code-motion"
// pass: "loop-invariant-code-motion"
// pipeline: "builtin.module(loop-invariant-code-motion)"
// blame: "speculation of 'affine.delinearize_index'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%0:2 = affine.delinearize_index %arg0 into (%arg0) : index, index`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0:2 = affine.delinearize_index %arg0 into (%arg0) : index, index`"
// firstDifference.actual: "undefined behaviour (basis that is not positive)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'affine.delinearize_index'"
// signature.symptom: "the result is undefined: basis that is not positive"
// signature.context: ["affine.delinearize_index","scf.for"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg1 = %c0 to %arg0 step %c1 {
      %0:2 = affine.delinearize_index %arg0 into (%arg0) : index, index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
