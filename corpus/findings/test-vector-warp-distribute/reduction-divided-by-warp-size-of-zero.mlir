// regionfuzz-fault: version=1
// fault: A reduction is divided by a warp size of zero.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=4007977920
// id: "66393e2a6cf8"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpReduction"
// function: "WarpOpReduction"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpReduction"
// signature.symptom: "Floating point exception"
// signature.context: ["arith.index_castui","gpu.warp_execute_on_lane_0","vector.reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2xi32>) -> index {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[0] -> (index) {
      %1 = vector.reduction <add>, %arg1 : vector<2xi32> into i32
      %2 = arith.index_castui %1 : i32 to index
      gpu.yield %2 : index
    }
    return %0 : index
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
