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

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=1001402582
// id: "05d6e2c6daac"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// function: "LoopInvariantCodeMotion::runOnOperation"
// source: "AffineLoopInvariantCodeMotion.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`tensor.parallel_insert_slice %arg2 into %arg6[0, 0, %arg1] [2, 2, 2] [1, 1, 1] : tensor<2x2x2xi8> into tensor<2x2x2xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`tensor.parallel_insert_slice %arg2 into %arg5[0, 0, %arg1] [2, 2, 2] [1, 1, 1] : tensor<2x2x2xi8> into tensor<2x2x2xi8>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-invariant-code-motion"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["affine.for","scf.forall","tensor.parallel_insert_slice"]
// signature.conditions: ["an empty loop"]
#map = affine_map<()[s0] -> (0)>
module {
  func.func @f3(%arg0: tensor<2x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2xi8>}, %arg1: index {regionfuzz.value = 7 : index}, %arg2: tensor<2x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2xi8>}, %arg3: index {regionfuzz.value = 0 : index}) {
    affine.for %arg4 = #map()[%arg3] to %arg3 {
      %0 = scf.forall (%arg5) in (2) shared_outs(%arg6 = %arg0) -> (tensor<2x2x2xi8>) {
        scf.forall.in_parallel {
          tensor.parallel_insert_slice %arg2 into %arg6[0, 0, %arg1] [2, 2, 2] [1, 1, 1] : tensor<2x2x2xi8> into tensor<2x2x2xi8>
        }
      }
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

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=857592737
// id: "2203c51e246b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// function: "LoopInvariantCodeMotion::runOnOperation"
// source: "AffineLoopInvariantCodeMotion.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`scf.for %arg2 = %c2 to %c0_0 step %c0 {...}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`scf.for %arg1 = %c2 to %c0_0 step %c0 {...}`"
// firstDifference.actual: "undefined behaviour (step that is not positive)"
// ops: 9
// unusual: "it has a loop with a step of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-invariant-code-motion"
// signature.symptom: "the result is undefined: step that is not positive"
// signature.context: ["affine.for","scf.for"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f1(%arg0: index {regionfuzz.value = 1 : index}) {
    affine.for %arg1 = %arg0 to 1 {
      %c0 = arith.constant 0 : index
      %c0_0 = arith.constant 0 : index
      %c2 = arith.constant 2 : index
      scf.for %arg2 = %c2 to %c0_0 step %c0 {
      }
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
