// regionfuzz-fault: version=1
// fault: The last vector step is not masked, so cells between the loop's upper bound and the end of the buffer are written too.
// upstream: 218120
// regressions: structured/super-vectorize-writes-past-last-iteration

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "1d0b13515ee1"
// kind: "miscompile"
// property: "refinement"
// subject: "pipeline"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))"
// function: "vectorizeLoopNest"
// source: "SuperVectorize.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`affine.store %arg1, %arg0[%arg2] : memref<6xi32>`"
// firstDifference.expected: "0 in element 5"
// firstDifference.after: "`vector.transfer_write %0, %arg0[%arg2] : vector<4xi32>, memref<6xi32>`"
// firstDifference.actual: "1 in element 5"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store"]
module {
  func.func @bump(%arg0: memref<6xi32> {regionfuzz.value = dense<0> : tensor<6xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}) {
    affine.for %arg2 = 0 to 5 {
      affine.store %arg1, %arg0[%arg2] : memref<6xi32>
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
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=3771210553
// id: "85d7b91beaa3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))"
// function: "vectorizeLoopNest"
// source: "SuperVectorize.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`affine.store %0, %arg0[%arg2] : memref<6xi16>`"
// firstDifference.expected: "0 in element 1"
// firstDifference.after: "`vector.transfer_write %2, %arg0[%arg2] : vector<4xi16>, memref<6xi16>`"
// firstDifference.actual: "poison in element 1"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
module {
  func.func @f5(%arg0: memref<6xi16> {regionfuzz.value = dense<0> : tensor<6xi16>}, %arg1: memref<6xi16> {regionfuzz.value = dense<0> : tensor<6xi16>}) {
    affine.for %arg2 = 0 to 6 {
      %0 = affine.load %arg1[-%arg2 + 5] : memref<6xi16>
      affine.store %0, %arg0[%arg2] : memref<6xi16>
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
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=724341953
// id: "1bca20bb97be"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))"
// function: "vectorizeLoopNest"
// source: "SuperVectorize.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`affine.store %arg3, %arg0[%arg1, %arg4 + 1] : memref<5x5xi8>`"
// firstDifference.expected: "0 in element 7"
// firstDifference.after: "`vector.transfer_write %0, %arg0[%1, %2] : vector<4xi8>, memref<5x5xi8>`"
// firstDifference.actual: "1 in element 7"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: memref<5x5xi8> {regionfuzz.value = dense<0> : tensor<5x5xi8>}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: index {regionfuzz.value = -1 : index}, %arg3: i8 {regionfuzz.value = 1 : i8}) {
    affine.for %arg4 = %arg2 to 1 {
      affine.store %arg3, %arg0[%arg1, %arg4 + 1] : memref<5x5xi8>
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
