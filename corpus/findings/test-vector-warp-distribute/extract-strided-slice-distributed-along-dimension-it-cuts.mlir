// regionfuzz-fault: version=1
// fault: An `extract_strided_slice` is distributed along the dimension that it cuts.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=2877890448
// id: "9c852112101e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpExtractStridedSlice"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpExtractStridedSlice"
// signature.symptom: "incompatible distribution dimensions from _ to _ with warp size = _"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.extract_strided_slice","vector.reduction","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f1(%arg0: index, %arg1: vector<3x1x3xi32>) -> i32 {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (i32) {
      %1 = vector.extract_strided_slice %arg1 {offsets = [0, 0, 0], sizes = [2, 1, 3], strides = [1, 1, 1]} : vector<3x1x3xi32> to vector<2x1x3xi32>
      %2 = vector.shape_cast %1 : vector<2x1x3xi32> to vector<6xi32>
      %3 = vector.reduction <add>, %2 : vector<6xi32> into i32
      gpu.yield %3 : i32
    }
    return %0 : i32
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
