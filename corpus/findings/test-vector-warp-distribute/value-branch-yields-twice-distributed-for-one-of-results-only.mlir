// regionfuzz-fault: version=1
// fault: A value that a branch yields twice is distributed for one of the results only.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=2345032140
// id: "ec62f344b17b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpScfIfOp"
// function: "WarpOpScfIfOp::matchAndRewrite"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpScfIfOp"
// signature.symptom: "along control flow edge from Operation scf.yield to parent: successor operand type #_ _ should match successor input type #_ _"
// signature.context: ["gpu.warp_execute_on_lane_0","scf.if"]
// signature.exact: true
module {
  func.func @f1(%arg0: index, %arg1: vector<2x2xf64>, %arg2: vector<2x2xf64>, %arg3: vector<2x2xf64>, %arg4: i1) -> vector<2x2xf64> {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<2x2xf64>) {
      %1:2 = scf.if %arg4 -> (vector<2x2xf64>, vector<2x2xf64>) {
        scf.yield %arg2, %arg3 : vector<2x2xf64>, vector<2x2xf64>
      } else {
        scf.yield %arg1, %arg1 : vector<2x2xf64>, vector<2x2xf64>
      }
      gpu.yield %1#0 : vector<2x2xf64>
    }
    return %0 : vector<2x2xf64>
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
