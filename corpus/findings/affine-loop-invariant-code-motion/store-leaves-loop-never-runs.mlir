// regionfuzz-fault: version=1
// fault: A store leaves a loop that never runs.
// upstream: 128273 189165
// regressions: affine-licm-store-leaves-empty-loop

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=3956145958
// id: "cd2040df700f"
// aliases: ["e908905e2bbb"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// function: "LoopInvariantCodeMotion::runOnOperation"
// source: "AffineLoopInvariantCodeMotion.cpp (MLIRAffineTransforms)"
// firstDifference.before: "no op"
// firstDifference.expected: "3"
// firstDifference.after: "`affine.store %arg0, %arg2[] : memref<i32, strided<[], offset: 1>>`"
// firstDifference.actual: "-1"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-invariant-code-motion"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f2(%arg0: i32 {regionfuzz.value = -1 : i32}, %arg1: index {regionfuzz.value = -6 : index}, %arg2: memref<i32, strided<[], offset: 1>> {regionfuzz.value = dense<3> : tensor<i32>}) {
    affine.for %arg3 = -3 to %arg1 {
      affine.store %arg0, %arg2[] : memref<i32, strided<[], offset: 1>>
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
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=3680441941
// id: "cfc9c5e996d4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// function: "LoopInvariantCodeMotion::runOnOperation"
// source: "AffineLoopInvariantCodeMotion.cpp (MLIRAffineTransforms)"
// firstDifference.before: "no op"
// firstDifference.expected: "5 in element 0"
// firstDifference.after: "`affine.vector_store %arg1, %arg0[%c0, %c0_0] : memref<2x2xi32>, vector<2xi32>`"
// firstDifference.actual: "9 in element 0"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-invariant-code-motion"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for"]
// signature.conditions: ["an empty loop","another access"]
module {
  func.func @f0(%arg0: memref<2x2xi32> {regionfuzz.value = dense<[[5, 9], [256, 0]]> : tensor<2x2xi32>}, %arg1: vector<2xi32> {regionfuzz.value = dense<[9, 1]> : tensor<2xi32>}, %arg2: index {regionfuzz.value = -6648504606265196015 : index}) attributes {regionfuzz.environment = 7 : i64} {
    affine.for %arg3 = 0 to %arg2 {
      %c0 = arith.constant 0 : index
      %c0_0 = arith.constant 0 : index
      affine.vector_store %arg1, %arg0[%c0, %c0_0] : memref<2x2xi32>, vector<2xi32>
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
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=2380347957
// id: "4905fc82df36"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// function: "LoopInvariantCodeMotion::runOnOperation"
// source: "AffineLoopInvariantCodeMotion.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`%0 = affine.load %arg0[%c1] : memref<1xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = affine.load %arg0[%c1] : memref<1xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-invariant-code-motion"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.for","affine.load"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f0(%arg0: memref<1xi32> {regionfuzz.value = dense<2> : tensor<1xi32>}) {
    %c1 = arith.constant 1 : index
    affine.for %arg1 = 0 to -1 {
      %0 = affine.load %arg0[%c1] : memref<1xi32>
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
