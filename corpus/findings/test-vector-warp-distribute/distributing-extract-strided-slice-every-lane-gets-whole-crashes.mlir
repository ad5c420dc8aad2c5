// regionfuzz-fault: version=1
// fault: Distributing an `extract_strided_slice` that every lane gets whole crashes.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=3463231129
// id: "f71ac31558f6"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpExtractStridedSlice"
// function: "WarpOpExtractStridedSlice"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpExtractStridedSlice"
// signature.symptom: "Segmentation fault"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.extract_strided_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2x2xi32>) -> vector<1x2xi32> {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<1x2xi32>) {
      %1 = vector.extract_strided_slice %arg1 {offsets = [1], sizes = [1], strides = [1]} : vector<2x2xi32> to vector<1x2xi32>
      gpu.yield %1 : vector<1x2xi32>
    }
    return %0 : vector<1x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
