// regionfuzz-fault: version=1
// fault: A store is not redirected when its buffer has a view, so the copy back writes uninitialised memory.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3374161758
// id: "4ef506eea550"
// aliases: ["b7df3e0b7178"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "argument 2 of 'func.func'"
// firstDifference.expected: "7"
// firstDifference.after: "`%2 = affine.load %alloc[0] : memref<1xi32, 1>`"
// firstDifference.actual: "poison"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.store"]
// signature.conditions: ["a view"]
module {
  func.func @f0(%arg0: memref<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: i32 {regionfuzz.value = 7 : i32}) {
    affine.store %arg2, %arg0[%arg1] : memref<4xi32>
    %subview = memref.subview %arg0[1] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: 1>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=4053381532
// id: "de100f3bfb7f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generatePointWiseCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg2, %arg0[1] : memref<2xi32>`"
// firstDifference.expected: "4 in element 1"
// firstDifference.after: "`affine.store %1, %arg0[%arg3] : memref<2xi32>`"
// firstDifference.actual: "0 in element 1"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.load","affine.store"]
// signature.conditions: ["a view"]
module {
  func.func @f1(%arg0: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: i32 {regionfuzz.value = 4 : i32}) {
    %0 = affine.load %arg0[%arg1] : memref<2xi32>
    %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [2, 1] : memref<2xi32> into memref<2x1xi32>
    affine.store %arg2, %arg0[1] : memref<2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
