// regionfuzz-fault: version=1
// fault: Distributing a masked `transfer_read` with a permutation changes the IR and then fails.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=31017564
// id: "576ed074faa8"
// kind: "pattern-contract"
// property: "pattern-contract"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpTransferRead"
// function: "WarpOpTransferRead"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 13
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpTransferRead"
// signature.symptom: "a pattern fails after a change"
// signature.context: ["a nested region","gpu.warp_execute_on_lane_0"]
// signature.conditions: ["another access"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d1, d0, d2)>
module {
  func.func @f0(%arg0: index, %arg1: memref<2x1x2xi32>, %arg2: index, %arg3: index, %arg4: vector<2x1x2xi1>, %arg5: i1) -> index {
    %0:2 = scf.if %arg5 -> (index, vector<1x2x1xi32>) {
      %1 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<1x2x1xi32>) {
        %c0 = arith.constant 0 : index
        %c0_0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %c10_i32 = arith.constant 10 : i32
        %2 = vector.transfer_read %arg1[%c0, %c0_0, %c1], %c10_i32, %arg4 {in_bounds = [true, false, false], permutation_map = #map} : memref<2x1x2xi32>, vector<1x2x2xi32>
        gpu.yield %2 : vector<1x2x2xi32>
      }
      scf.yield %arg3, %1 : index, vector<1x2x1xi32>
    } else {
      %cst = arith.constant dense<0> : vector<1x2x1xi32>
      scf.yield %arg2, %cst : index, vector<1x2x1xi32>
    }
    return %0#0 : index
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
