// regionfuzz-fault: version=1
// fault: Distributing the insertion of a scalar into a vector of two dimensions at a dynamic position aborts.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=2298033387
// id: "18b6e2afbad1"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpInsert"
// function: "WarpOpInsert"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpInsert"
// signature.symptom: "LLVM ERROR: SmallVector unable to grow. Requested capacity _ is larger than maximum value for size type _"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.insert"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2x4xi32>) -> vector<2x2xi32> {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<2x2xi32>) {
      %c0 = arith.constant 0 : index
      %c1_i32 = arith.constant 1 : i32
      %1 = vector.insert %c1_i32, %arg1 [1, %c0] : i32 into vector<2x4xi32>
      gpu.yield %1 : vector<2x4xi32>
    }
    return %0 : vector<2x2xi32>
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
