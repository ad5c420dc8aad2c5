// regionfuzz-fault: version=1
// fault: An `affine.min` that divides by a symbol is speculated.
// upstream: none
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=36160425
// id: "df8e1de70139"
// aliases: ["76f06a18625e"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-code-motion"
// pass: "loop-invariant-code-motion"
// pipeline: "builtin.module(loop-invariant-code-motion)"
// blame: "speculation of 'affine.min'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%0 = affine.min affine_map<(d0)[s0] -> (d0 floordiv s0)>(%arg1)[%arg0]`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = affine.min affine_map<(d0)[s0] -> (d0 floordiv s0)>(%arg1)[%arg0]`"
// firstDifference.actual: "undefined behaviour (division by zero)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'affine.min'"
// signature.symptom: "the result is undefined: division by zero"
// signature.context: ["affine.min","scf.for"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
#map = affine_map<(d0)[s0] -> (d0 floordiv s0)>
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}, %arg1: index {regionfuzz.value = 8 : index}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg2 = %c0 to %arg0 step %c1 {
      %0 = affine.min #map(%arg1)[%arg0]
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
