// regionfuzz-fault: version=1
// fault: A store that is invariant in the vectorized loop becomes a write with a broadcast dimension.

// -----
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=759064452
// id: "4be2138d24c2"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,4}))"
// function: "computeMemoryOpIndices"
// source: "SuperVectorize.cpp (MLIRAffineTransforms)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "should not have broadcast dimensions"
// signature.context: ["affine.for","affine.store"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<2xf32>, %arg1: index, %arg2: index, %arg3: f32) {
    affine.for %arg4 = 0 to #map(%arg2) {
      affine.for %arg5 = %arg1 to %arg1 {
        affine.store %arg3, %arg0[3] : memref<2xf32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,4}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=788361560
// id: "737ca2b8c824"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))"
// function: "vectorizeLoopNest"
// source: "SuperVectorize.cpp (MLIRAffineTransforms)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "should not have broadcast dimensions"
// signature.context: ["affine.for","affine.store"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi8>, %arg1: index, %arg2: i8) {
    affine.for %arg3 = 2 to 4 step 2 {
      affine.store %arg2, %arg0[%arg1] : memref<2xi8>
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
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=603905921
// id: "bc3a0c627302"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,4}))"
// function: "vectorizeLoopNest"
// source: "SuperVectorize.cpp (MLIRAffineTransforms)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "requires a permutation_map with result dims of the same rank as the vector type"
// signature.context: ["affine.for","affine.store"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi8>, %arg1: i8) {
    affine.for %arg2 = 0 to 4 {
      affine.for %arg3 = -3 to -2 step 3 {
      }
      affine.store %arg1, %arg0[%arg2] : memref<2xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,4}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
