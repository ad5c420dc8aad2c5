// regionfuzz-fault: version=1
// fault: A cast is folded into an `extract_slice` that is then statically out of bounds.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=3860968948
// id: "c865a085dc3d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "TensorCastExtractSlice"
// function: "TensorCastExtractSlice"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "TensorCastExtractSlice"
// signature.symptom: "slice along dimension _ runs out-of-bounds: _ >= _"
// signature.context: ["a structured op","tensor.empty","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xf32>, %arg1: f32, %arg2: index, %arg3: index, %arg4: tensor<?x2xf32>) -> tensor<?x?xf32> {
    %c4 = arith.constant 4 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg3, %arg3] [1, 1] : tensor<2x2xf32> to tensor<?x?xf32>
    %0 = tensor.empty(%c4, %arg2) : tensor<?x?xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%extracted_slice, %arg4 : tensor<?x?xf32>, tensor<?x2xf32>) outs(%0 : tensor<?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %arg1 : f32
    } -> tensor<?x?xf32>
    return %1 : tensor<?x?xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
