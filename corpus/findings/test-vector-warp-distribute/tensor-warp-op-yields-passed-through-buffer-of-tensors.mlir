// regionfuzz-fault: version=1
// fault: A tensor that the warp op yields is passed through a buffer of tensors.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=571457426
// id: "4c183d595f44"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{rewrite-warp-ops-to-scf-if}))"
// blame: "WarpOpToScfIfPattern"
// function: "WarpOpToScfIfPattern::matchAndRewrite"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpToScfIfPattern"
// signature.symptom: "generic form does not parse back: invalid memref element type"
// signature.context: ["gpu.warp_execute_on_lane_0"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: tensor<2x2xf64>) -> tensor<2x2xf64> {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (tensor<2x2xf64>) {
      gpu.yield %arg1 : tensor<2x2xf64>
    }
    return %0 : tensor<2x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-warp-distribute{rewrite-warp-ops-to-scf-if}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
