// regionfuzz-fault: version=1
// fault: Accesses through a view of a buffer are overlooked, so a store or load is hoisted past them.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=896264422
// id: "910eca0c0f48"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// function: "LoopInvariantCodeMotion::runOnOperation"
// source: "AffineLoopInvariantCodeMotion.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`affine.store %arg2, %expand_shape[%arg3, %arg3] : memref<4x2xi16>`"
// firstDifference.expected: "9 in element 3"
// firstDifference.after: "`affine.store %arg1, %arg0[%arg4] : memref<8xi16>`"
// firstDifference.actual: "1 in element 3"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-invariant-code-motion"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store"]
// signature.conditions: ["a view"]
module {
  func.func @f0(%arg0: memref<8xi16> {regionfuzz.value = dense<0> : tensor<8xi16>}, %arg1: i16 {regionfuzz.value = 1 : i16}, %arg2: i16 {regionfuzz.value = 9 : i16}, %arg3: index {regionfuzz.value = 1 : index}) {
    %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [4, 2] : memref<8xi16> into memref<4x2xi16>
    affine.for %arg4 = 0 to 8 {
      affine.store %arg1, %arg0[%arg4] : memref<8xi16>
      affine.store %arg2, %expand_shape[%arg3, %arg3] : memref<4x2xi16>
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
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=3888453295
// id: "b6961f1f179b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// function: "LoopInvariantCodeMotion::runOnOperation"
// source: "AffineLoopInvariantCodeMotion.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`affine.store %0, %arg1[%arg3] : memref<8xi16>`"
// firstDifference.expected: "-2 in element 1"
// firstDifference.after: "`affine.store %0, %arg1[%arg3] : memref<8xi16>`"
// firstDifference.actual: "0 in element 1"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-invariant-code-motion"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load"]
// signature.conditions: ["a view","another access"]
module {
  func.func @f0(%arg0: memref<8xi16> {regionfuzz.value = dense<0> : tensor<8xi16>}, %arg1: memref<8xi16> {regionfuzz.value = dense<0> : tensor<8xi16>}, %arg2: memref<2xi16> {regionfuzz.value = dense<-2> : tensor<2xi16>}, %arg3: index {regionfuzz.value = 1 : index}, %arg4: index {regionfuzz.value = 4 : index}) {
    %subview = memref.subview %arg0[3] [2] [1] : memref<8xi16> to memref<2xi16, strided<[1], offset: 3>>
    affine.for %arg5 = 0 to 2 {
      %0 = affine.load %arg0[symbol(%arg4)] : memref<8xi16>
      affine.store %0, %arg1[%arg3] : memref<8xi16>
      memref.copy %arg2, %subview : memref<2xi16> to memref<2xi16, strided<[1], offset: 3>>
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
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=858882955
// id: "2847621aa0cc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// function: "LoopInvariantCodeMotion::runOnOperation"
// source: "AffineLoopInvariantCodeMotion.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`%0 = affine.load %arg1[] : memref<f32>`"
// firstDifference.expected: "2"
// firstDifference.after: "`%0 = affine.load %arg1[] : memref<f32>`"
// firstDifference.actual: "1"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-invariant-code-motion"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","an external call","memref.store"]
// signature.conditions: ["a view"]
module {
  func.func private @opaque1(f32)
  func.func @f2(%arg0: f32 {regionfuzz.value = 2.000000e+00 : f32}, %arg1: memref<f32> {regionfuzz.value = dense<1.000000e+00> : tensor<f32>}, %arg2: index {regionfuzz.value = 3 : index}) {
    affine.for %arg3 = 0 to %arg2 {
      %assume_align = memref.assume_alignment %arg1, 1 : memref<f32>
      memref.store %arg0, %assume_align[] : memref<f32>
      %0 = affine.load %arg1[] : memref<f32>
      func.call @opaque1(%0) : (f32) -> ()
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
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=1239348152
// id: "fd936f3c4d56"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// function: "LoopInvariantCodeMotion::runOnOperation"
// source: "AffineLoopInvariantCodeMotion.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`affine.store %1, %arg2[0] : memref<2xi32>`"
// firstDifference.expected: "1 in element 0"
// firstDifference.after: "`affine.store %0, %arg2[0] : memref<2xi32>`"
// firstDifference.actual: "4 in element 0"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-invariant-code-motion"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
module {
  func.func @f1(%arg0: memref<i32> {regionfuzz.value = dense<4> : tensor<i32>}, %arg1: memref<i32> {regionfuzz.value = dense<0> : tensor<i32>}, %arg2: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg3: i32 {regionfuzz.value = 1 : i32}) {
    %0 = affine.for %arg4 = 0 to 2 iter_args(%arg5 = %arg1) -> (memref<i32>) {
      affine.store %arg3, %arg5[] : memref<i32>
      %1 = affine.load %arg0[] : memref<i32>
      affine.store %1, %arg2[0] : memref<2xi32>
      affine.yield %arg0 : memref<i32>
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
