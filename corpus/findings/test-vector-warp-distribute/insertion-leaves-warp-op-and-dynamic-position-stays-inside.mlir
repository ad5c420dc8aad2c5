// regionfuzz-fault: version=1
// fault: An insertion leaves the warp op, and its dynamic position stays inside.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=956850851
// id: "d8e4a5441a25"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpShapeCast"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 15
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpShapeCast"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["gpu.warp_execute_on_lane_0","scf.if","vector.insert","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2x2xi8>, %arg2: vector<2xi8>, %arg3: vector<1xi8>, %arg4: i8, %arg5: index, %arg6: vector<2x2xi8>, %arg7: vector<2xi8>, %arg8: vector<2x2xi8>, %arg9: i1) -> vector<2x2xi8> {
    %idx2 = index.constant 2
    %0:4 = scf.if %arg9 -> (index, vector<2x2xi8>, vector<2x2xi8>, vector<1xi8>) {
      %1:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<1xi8>, vector<2x2xi8>) {
        %2 = arith.remui %arg0, %idx2 : index
        %3 = vector.insert %arg4, %arg8 [1, %2] : i8 into vector<2x2xi8>
        gpu.yield %arg7, %3 : vector<2xi8>, vector<2x2xi8>
      }
      scf.yield %arg5, %arg6, %1#1, %1#0 : index, vector<2x2xi8>, vector<2x2xi8>, vector<1xi8>
    } else {
      %1 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<1x1xi8>) {
        %4 = vector.shape_cast %arg2 : vector<2xi8> to vector<1x2xi8>
        gpu.yield %4 : vector<1x2xi8>
      }
      %2 = vector.extract %1[0, 0] : i8 from vector<1x1xi8>
      %3 = arith.index_cast %2 : i8 to index
      scf.yield %3, %arg1, %arg1, %arg3 : index, vector<2x2xi8>, vector<2x2xi8>, vector<1xi8>
    }
    return %0#1 : vector<2x2xi8>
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

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=969371949
// id: "a9307ae38d96"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpInsert"
// function: "WarpOpInsert::matchAndRewrite"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpInsert"
// signature.symptom: "an operand is null"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.insert"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2x[2]xi32>, %arg2: index, %arg3: i32) -> vector<2x[2]xi32> {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<2x[2]xi32>) {
      %c2 = arith.constant 2 : index
      %1 = arith.remui %arg2, %c2 : index
      %2 = vector.insert %arg3, %arg1 [1, %1] : i32 into vector<2x[2]xi32>
      gpu.yield %2 : vector<2x[2]xi32>
    }
    return %0 : vector<2x[2]xi32>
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
