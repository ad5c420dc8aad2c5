// regionfuzz-fault: version=1
// fault: A division that can trap leaves a loop that never runs.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=2910258433
// id: "80238c5f5a0b"
// aliases: ["4fddf597cec0"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// function: "LoopInvariantCodeMotion::runOnOperation"
// source: "AffineLoopInvariantCodeMotion.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`%0 = arith.ceildivui %arg1, %arg2 : index`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = arith.ceildivui %arg1, %arg2 : index`"
// firstDifference.actual: "undefined behaviour (division by zero)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-invariant-code-motion"
// signature.symptom: "the result is undefined: division by zero"
// signature.context: ["affine.for"]
// signature.conditions: ["an empty loop","an op that can trap"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: index {regionfuzz.value = 0 : index}) {
    affine.for %arg3 = %arg2 to %arg0 step 2 {
      %0 = arith.ceildivui %arg1, %arg2 : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
