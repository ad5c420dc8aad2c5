// regionfuzz-fault: version=1
// fault: An access whose subscript scales or divides the counter becomes one of neighbouring cells.

// -----
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=1025809249
// id: "b3f5cf5a475c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))"
// function: "vectorizeLoopNest"
// source: "SuperVectorize.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`affine.store %0, %arg1[%arg2] : memref<5xi32>`"
// firstDifference.expected: "1 in element 1"
// firstDifference.after: "`vector.transfer_write %2, %arg1[%arg2] : vector<4xi32>, memref<5xi32>`"
// firstDifference.actual: "2 in element 1"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["a divided subscript"]
module {
  func.func @f3(%arg0: memref<5xi32> {regionfuzz.value = dense<[1, 2, 3, 4, 5]> : tensor<5xi32>}, %arg1: memref<5xi32> {regionfuzz.value = dense<0> : tensor<5xi32>}) {
    affine.for %arg2 = 0 to 5 {
      %0 = affine.load %arg0[%arg2 floordiv 2] : memref<5xi32>
      affine.store %0, %arg1[%arg2] : memref<5xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "6592f7f4f43e"
// kind: "miscompile"
// property: "refinement"
// subject: "pipeline"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))"
// function: "vectorizeLoopNest"
// source: "SuperVectorize.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`affine.store %0, %arg0[%arg2] : memref<2xi32>`"
// firstDifference.expected: "231354218 in element 1"
// firstDifference.after: "`vector.transfer_write %2, %arg0[%arg2] : vector<2xi32>, memref<2xi32>`"
// firstDifference.actual: "5 in element 1"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["a scaled subscript"]
module {
  func.func @main(%arg0: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: memref<6xi32> {regionfuzz.value = dense<[3, 5, 2147483647, 231354218, -2147483647, -2147483648]> : tensor<6xi32>}) {
    affine.for %arg2 = 0 to 2 {
      %0 = affine.load %arg1[%arg2 * 3] : memref<6xi32>
      affine.store %0, %arg0[%arg2] : memref<2xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=3876869595
// id: "203a341b2553"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))"
// function: "vectorizeLoopNest"
// source: "SuperVectorize.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`affine.store %0, %arg1[%arg2] : memref<8xi16>`"
// firstDifference.expected: "26662 in element 1"
// firstDifference.after: "`vector.transfer_write %2, %arg1[%arg2] : vector<2xi16>, memref<8xi16>`"
// firstDifference.actual: "-10415 in element 1"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["a large number","a scaled subscript"]
module {
  func.func @f1(%arg0: memref<8xi16> {regionfuzz.value = dense<[0, -10415, 26662, 262, 6, -32646, -32767, -20380]> : tensor<8xi16>}, %arg1: memref<8xi16> {regionfuzz.value = dense<0> : tensor<8xi16>}) {
    affine.for %arg2 = 0 to 8 {
      %0 = affine.load %arg0[(%arg2 * 2) mod 8] : memref<8xi16>
      affine.store %0, %arg1[%arg2] : memref<8xi16>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=208918708
// id: "83ba66156a22"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))"
// function: "vectorizeLoopNest"
// source: "SuperVectorize.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`affine.store %0, %arg1[%arg2] : memref<8xi8>`"
// firstDifference.expected: "-36 in element 1"
// firstDifference.after: "`vector.transfer_write %2, %arg1[%arg2] : vector<2xi8>, memref<8xi8>`"
// firstDifference.actual: "107 in element 1"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["a divided subscript","a large number"]
module {
  func.func @f0(%arg0: memref<8xi8> {regionfuzz.value = dense<[-36, 107, 127, -9, -122, 0, -49, -29]> : tensor<8xi8>}, %arg1: memref<8xi8> {regionfuzz.value = dense<0> : tensor<8xi8>}) {
    affine.for %arg2 = 0 to 8 {
      %0 = affine.load %arg0[%arg2 floordiv 4] : memref<8xi8>
      affine.store %0, %arg1[%arg2] : memref<8xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
