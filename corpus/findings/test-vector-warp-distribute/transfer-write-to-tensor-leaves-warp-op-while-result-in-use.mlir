// regionfuzz-fault: version=1
// fault: A `transfer_write` to a tensor leaves the warp op while its result is in use.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=4258215254
// id: "7b8991374436"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution distribute-transfer-write}))"
// blame: "WarpOpDeadResult"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpDeadResult: mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.transfer_write"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: tensor<2x2x2xf16>, %arg2: vector<2x2x2xf16>) -> tensor<2x2x2xf16> {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (tensor<2x2x2xf16>) {
      %c0 = arith.constant 0 : index
      %c0_0 = arith.constant 0 : index
      %c0_1 = arith.constant 0 : index
      %1 = vector.transfer_write %arg2, %arg1[%c0, %c0_0, %c0_1] {in_bounds = [true, false, true]} : vector<2x2x2xf16>, tensor<2x2x2xf16>
      gpu.yield %1 : tensor<2x2x2xf16>
    }
    return %0 : tensor<2x2x2xf16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution distribute-transfer-write}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=328706200
// id: "978127cf091a"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution distribute-transfer-write}))"
// blame: "WarpOpElementwise"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 11
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpElementwise: mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndAppendReturns"
// signature.context: ["a nested region","gpu.warp_execute_on_lane_0","vector.transfer_write"]
// signature.exact: true
module {
  func.func @f1(%arg0: index, %arg1: index, %arg2: tensor<1x2xi16>, %arg3: index, %arg4: vector<1x[2]xi16>, %arg5: i1, %arg6: vector<1x2xi8>) -> index {
    %c0 = arith.constant 0 : index
    %0:2 = scf.if %arg5 -> (index, vector<1x2xi8>) {
      %1:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (tensor<1x2xi16>, vector<1x2xi8>) {
        %2 = arith.addi %arg6, %arg6 : vector<1x2xi8>
        %c0_0 = arith.constant 0 : index
        %3 = vector.transfer_write %arg4, %arg2[%c0, %c0_0] {in_bounds = [true, true]} : vector<1x[2]xi16>, tensor<1x2xi16>
        gpu.yield %3, %2 : tensor<1x2xi16>, vector<1x2xi8>
      }
      scf.yield %arg3, %1#1 : index, vector<1x2xi8>
    } else {
      scf.yield %arg1, %arg6 : index, vector<1x2xi8>
    }
    return %0#0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution distribute-transfer-write}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=3731296283
// id: "3e11a654b250"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{distribute-transfer-write}))"
// blame: "WarpOpTransferWrite"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpTransferWrite"
// signature.symptom: "an operand is null"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.transfer_write"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: tensor<2x2xf64>, %arg2: vector<2xf64>, %arg3: vector<2xi1>) -> tensor<2x2xf64> {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (tensor<2x2xf64>) {
      %1 = vector.transfer_write %arg2, %arg1[%c3, %c0], %arg3 {in_bounds = [true]} : vector<2xf64>, tensor<2x2xf64>
      gpu.yield %1 : tensor<2x2xf64>
    }
    return %0 : tensor<2x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-warp-distribute{distribute-transfer-write}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
