// regionfuzz-fault: version=1
// fault: An elementwise op with two results is rebuilt with one.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=1517403564
// id: "32e45251309e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpElementwise"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpElementwise"
// signature.symptom: "expected _ results"
// signature.context: ["arith.addui_extended","gpu.warp_execute_on_lane_0"]
// signature.exact: true
module {
  func.func @f1(%arg0: index, %arg1: i32) -> i32 {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (i32) {
      %sum, %overflow = arith.addui_extended %arg1, %arg1 : i32, i1
      gpu.yield %sum : i32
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

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=3277541085
// id: "3e19e021f1a1"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpScfIfOp"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpScfIfOp"
// signature.symptom: "expected _ results"
// signature.context: ["arith.addui_extended","arith.extsi","gpu.warp_execute_on_lane_0","scf.if"]
// signature.exact: true
module {
  func.func @f1(%arg0: i32, %arg1: vector<2xf32>, %arg2: index, %arg3: i32, %arg4: vector<2xf32>, %arg5: i1) -> vector<2xf32> {
    %c9_i32 = arith.constant 9 : i32
    %0 = gpu.warp_execute_on_lane_0(%arg2)[2] -> (vector<2xf32>) {
      %1:2 = scf.if %arg5 -> (i32, vector<2xf32>) {
        %sum, %overflow = arith.addui_extended %arg0, %c9_i32 : i32, i1
        %2 = arith.extsi %overflow : i1 to i32
        scf.yield %2, %arg4 : i32, vector<2xf32>
      } else {
        scf.yield %arg3, %arg1 : i32, vector<2xf32>
      }
      gpu.yield %1#1 : vector<2xf32>
    }
    return %0 : vector<2xf32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=3033783056
// id: "275f68290ab4"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpScfForOp"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 13
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpScfForOp"
// signature.symptom: "expected _ results"
// signature.context: ["arith.mului_extended","gpu.warp_execute_on_lane_0","scf.for"]
// signature.exact: true
module {
  func.func @f1(%arg0: index, %arg1: i32, %arg2: vector<2x2xf64>, %arg3: vector<2x2xf64>) -> (i32, vector<2x2xf64>) {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (i32) {
      %c2_i32 = arith.constant 2 : i32
      %low, %high = arith.mului_extended %arg1, %c2_i32 : i32
      gpu.yield %high : i32
    }
    %1 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<2x2xf64>) {
      %c-26 = arith.constant -26 : index
      %c-2 = arith.constant -2 : index
      %c2 = arith.constant 2 : index
      %2 = scf.for unsigned %arg4 = %c-26 to %c-2 step %c2 iter_args(%arg5 = %arg2) -> (vector<2x2xf64>) {
        scf.yield %arg3 : vector<2x2xf64>
      }
      gpu.yield %2 : vector<2x2xf64>
    }
    return %0, %1 : i32, vector<2x2xf64>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=2539124513
// id: "8421e3e79380"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-vector-warp-distribute"
// signature.symptom: "Segmentation fault"
// signature.context: ["arith.mului_extended","gpu.warp_execute_on_lane_0","option propagate-distribution"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: index) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %low, %high = arith.mului_extended %arg0, %c1_i32 : i32
    %0 = gpu.warp_execute_on_lane_0(%arg1)[2] -> (i32) {
      gpu.yield %high : i32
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

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=678633443
// id: "1adee4872723"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpInsert"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 12
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpInsert"
// signature.symptom: "expected _ results"
// signature.context: ["arith.index_cast","arith.mulsi_extended","gpu.warp_execute_on_lane_0","vector.insert"]
// signature.exact: true
module {
  func.func private @opaque0(index)
  func.func @f1(%arg0: index, %arg1: vector<2xi32>, %arg2: vector<4x4x2xi32>, %arg3: index, %arg4: i32) -> (vector<2x4x2xi32>, vector<4x2x2xi32>) {
    %c-1_i32 = arith.constant -1 : i32
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (index) {
      %low, %high = arith.mulsi_extended %arg4, %c-1_i32 : i32
      %2 = arith.index_cast %low : i32 to index
      gpu.yield %2 : index
    }
    call @opaque0(%0) : (index) -> ()
    %1:2 = gpu.warp_execute_on_lane_0(%arg3)[2] -> (vector<2x4x2xi32>, vector<4x2x2xi32>) {
      %2 = vector.insert %arg1, %arg2 [3, 0] : vector<2xi32> into vector<4x4x2xi32>
      gpu.yield %2, %arg2 : vector<4x4x2xi32>, vector<4x4x2xi32>
    }
    return %1#0, %1#1 : vector<2x4x2xi32>, vector<4x2x2xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=1900713360
// id: "2728e524b4cb"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpShapeCast"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 11
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpShapeCast"
// signature.symptom: "expected _ results"
// signature.context: ["arith.mului_extended","gpu.warp_execute_on_lane_0","vector.insert","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: index, %arg2: vector<1xi32>) -> vector<1x1xi32> {
    %c-3_i32 = arith.constant -3 : i32
    %low, %high = arith.mului_extended %arg0, %c-3_i32 : i32
    %0 = gpu.warp_execute_on_lane_0(%arg1)[2] -> (vector<1xi32>) {
      %2 = vector.insert %high, %arg2 [0] : i32 into vector<1xi32>
      gpu.yield %2 : vector<1xi32>
    }
    %1 = gpu.warp_execute_on_lane_0(%arg1)[2] -> (vector<1x1xi32>) {
      %2 = vector.shape_cast %0 : vector<1xi32> to vector<i32>
      %3 = vector.shape_cast %2 : vector<i32> to vector<1x1xi32>
      gpu.yield %3 : vector<1x1xi32>
    }
    return %1 : vector<1x1xi32>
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
