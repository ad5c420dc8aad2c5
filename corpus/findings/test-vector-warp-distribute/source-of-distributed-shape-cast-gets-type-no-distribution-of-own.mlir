// regionfuzz-fault: version=1
// fault: The source of a distributed `shape_cast` gets a type that is no distribution of its own.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=2086743846
// id: "4397854fd96e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpScfForOp"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 12
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpScfForOp"
// signature.symptom: "expected expanded vector dimension #_ _ to be a multipler of the distributed vector dimension _"
// signature.context: ["gpu.warp_execute_on_lane_0","scf.for","vector.reduction","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<8x8xi8>) -> i8 {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (i8) {
      %c0 = arith.constant 0 : index
      %c2 = arith.constant 2 : index
      %c1 = arith.constant 1 : index
      %c0_i8 = arith.constant 0 : i8
      %1 = scf.for unsigned %arg2 = %c0 to %c2 step %c1 iter_args(%arg3 = %c0_i8) -> (i8) {
        %2 = vector.shape_cast %arg1 : vector<8x8xi8> to vector<64xi8>
        %3 = vector.reduction <add>, %2 : vector<64xi8> into i8
        scf.yield %3 : i8
      }
      gpu.yield %1 : i8
    }
    return %0 : i8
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=352352627
// id: "2b75d401291e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpScfIfOp"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 11
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpScfIfOp"
// signature.symptom: "expected expanded vector dimension #_ _ to be a multipler of the distributed vector dimension _"
// signature.context: ["arith.extui","gpu.warp_execute_on_lane_0","scf.if","vector.reduction","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<1xi32>, %arg1: i32, %arg2: vector<1xi32>, %arg3: vector<8x4xi8>, %arg4: index) -> vector<1xi32> {
    %0 = gpu.warp_execute_on_lane_0(%arg4)[2] -> (vector<1xi32>) {
      %false = arith.constant false
      %1:2 = scf.if %false -> (i32, vector<1xi32>) {
        scf.yield %arg1, %arg2 : i32, vector<1xi32>
      } else {
        %2 = vector.shape_cast %arg3 : vector<8x4xi8> to vector<32xi8>
        %3 = vector.reduction <add>, %2 : vector<32xi8> into i8
        %4 = arith.extui %3 : i8 to i32
        scf.yield %4, %arg0 : i32, vector<1xi32>
      }
      gpu.yield %1#1 : vector<1xi32>
    }
    return %0 : vector<1xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=2879019742
// id: "454c0f003018"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpScfIfOp"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 15
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpScfIfOp"
// signature.symptom: "expected distributed vectors to have same rank and element type."
// signature.context: ["gpu.warp_execute_on_lane_0","scf.if","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2xi8>, %arg2: i8, %arg3: i8, %arg4: i8, %arg5: i1) -> vector<1x2xi8> {
    %false = arith.constant false
    %0:2 = scf.if %arg5 -> (i8, vector<1x2xi8>) {
      %1 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<1x2xi8>) {
        %2 = vector.shape_cast %arg1 : vector<2xi8> to vector<1x2xi8>
        gpu.yield %2 : vector<1x2xi8>
      }
      scf.yield %arg3, %1 : i8, vector<1x2xi8>
    } else {
      %1 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (i8) {
        %2 = scf.if %false -> (i8) {
          scf.yield %arg4 : i8
        } else {
          scf.yield %arg2 : i8
        }
        gpu.yield %2 : i8
      }
      %cst = arith.constant dense<5> : vector<1x2xi8>
      scf.yield %1, %cst : i8, vector<1x2xi8>
    }
    return %0#1 : vector<1x2xi8>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=416319358
// id: "1b717b3c118f"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpShapeCast"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpShapeCast"
// signature.symptom: "expected expanded vector dimension #_ _ to be a multipler of the distributed vector dimension _"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<4x1x2xf64>) -> vector<2x2x1xf64> {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<2x2x1xf64>) {
      %1 = vector.shape_cast %arg1 : vector<4x1x2xf64> to vector<2x2x2xf64>
      gpu.yield %1 : vector<2x2x2xf64>
    }
    return %0 : vector<2x2x1xf64>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=3251397789
// id: "d8bbf578abfe"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpShapeCast"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpShapeCast"
// signature.symptom: "expected distributed vectors to have same rank and element type."
// signature.context: ["gpu.warp_execute_on_lane_0","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f1(%arg0: vector<i32>, %arg1: index) -> vector<1xi32> {
    %0 = gpu.warp_execute_on_lane_0(%arg1)[2] -> (vector<1xi32>) {
      %1 = vector.shape_cast %arg0 : vector<i32> to vector<1xi32>
      gpu.yield %1 : vector<1xi32>
    }
    return %0 : vector<1xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=575700282
// id: "44c81835d628"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpElementwise"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpElementwise"
// signature.symptom: "expected distributed vectors to have same rank and element type."
// signature.context: ["arith.addui_extended","gpu.warp_execute_on_lane_0","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2xi8>, %arg2: i16) -> (i16, vector<2x1xi8>) {
    %0:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (i16, vector<2x1xi8>) {
      %1 = vector.shape_cast %arg1 : vector<2xi8> to vector<2x1xi8>
      %sum, %overflow = arith.addui_extended %arg2, %arg2 : i16, i1
      gpu.yield %sum, %1 : i16, vector<2x1xi8>
    }
    return %0#0, %0#1 : i16, vector<2x1xi8>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=3644096946
// id: "b145ecdbc3d4"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpInsert"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 23
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpInsert"
// signature.symptom: "expected distributed vectors to have same rank and element type."
// signature.context: ["a nested region","gpu.warp_execute_on_lane_0","scf.if","vector.insert","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: i16, %arg1: index, %arg2: vector<2xi32>, %arg3: memref<2x1xi32>, %arg4: vector<1x2xi8>, %arg5: vector<1x1xi8>, %arg6: i1, %arg7: vector<2x1xi8>, %arg8: vector<2x1xi8>, %arg9: vector<2x1xi8>, %arg10: i1, %arg11: vector<2x1xi1>) {
    %0:2 = scf.if %arg6 -> (i16, vector<2x1xi32>) {
      %1 = gpu.warp_execute_on_lane_0(%arg1)[2] -> (vector<2x1xi32>) {
        %2 = vector.shape_cast %arg2 : vector<2xi32> to vector<2x1xi32>
        %c0 = arith.constant 0 : index
        %c0_0 = arith.constant 0 : index
        vector.transfer_write %2, %arg3[%c0, %c0_0], %arg11 {in_bounds = [true, false]} : vector<2x1xi32>, memref<2x1xi32>
        gpu.yield %2 : vector<2x1xi32>
      }
      scf.yield %arg0, %1 : i16, vector<2x1xi32>
    } else {
      %1:3 = scf.if %arg10 -> (vector<2x1xi8>, vector<1x2xi8>, vector<1x1xi8>) {
        %5:2 = gpu.warp_execute_on_lane_0(%arg1)[2] -> (vector<1x1xi8>, vector<1x2xi8>) {
          %6 = vector.transpose %arg9, [1, 0] : vector<2x1xi8> to vector<1x2xi8>
          %cst_0 = arith.constant dense<0> : vector<2xi8>
          %7 = vector.insert %cst_0, %6 [0] : vector<2xi8> into vector<1x2xi8>
          gpu.yield %7, %6 : vector<1x2xi8>, vector<1x2xi8>
        }
        scf.yield %arg7, %5#1, %5#0 : vector<2x1xi8>, vector<1x2xi8>, vector<1x1xi8>
      } else {
        scf.yield %arg8, %arg4, %arg5 : vector<2x1xi8>, vector<1x2xi8>, vector<1x1xi8>
      }
      %2 = vector.shape_cast %1#0 : vector<2x1xi8> to vector<2xi8>
      %3 = vector.reduction <add>, %2 fastmath<fast> : vector<2xi8> into i8
      %cst = arith.constant dense<0> : vector<2x1xi32>
      %4 = arith.extui %3 : i8 to i16
      scf.yield %4, %cst : i16, vector<2x1xi32>
    }
    return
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=1218197306
// id: "a03c4630ce74"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpScfForOp"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 11
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpScfForOp"
// signature.symptom: "expected distributed vectors to have same rank and element type."
// signature.context: ["gpu.warp_execute_on_lane_0","scf.for","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2xf64>) -> vector<2x1xf64> {
    %c1 = arith.constant 1 : index
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<2x1xf64>) {
      %c1_0 = arith.constant 1 : index
      %c1_1 = arith.constant 1 : index
      %cst = arith.constant dense<[[1.000000e+00], [2.000000e+00]]> : vector<2x1xf64>
      %1 = scf.for %arg2 = %c1_0 to %c1_1 step %c1 iter_args(%arg3 = %cst) -> (vector<2x1xf64>) {
        %2 = vector.shape_cast %arg1 : vector<2xf64> to vector<2x1xf64>
        scf.yield %2 : vector<2x1xf64>
      }
      gpu.yield %1 : vector<2x1xf64>
    }
    return %0 : vector<2x1xf64>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=1153595137
// id: "8360dc47d442"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpExtractStridedSlice"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 12
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpExtractStridedSlice"
// signature.symptom: "expected expanded vector dimension #_ _ to be a multipler of the distributed vector dimension _"
// signature.context: ["arith.extsi","gpu.warp_execute_on_lane_0","vector.extract_strided_slice","vector.reduction","vector.shape_cast"]
// signature.exact: true
module {
  func.func private @opaque0(i32)
  func.func @f1(%arg0: index, %arg1: index, %arg2: vector<1x4xi16>, %arg3: vector<6x4xi16>) -> vector<1x1xi16> {
    %0 = gpu.warp_execute_on_lane_0(%arg1)[2] -> (i32) {
      %2 = vector.shape_cast %arg3 : vector<6x4xi16> to vector<24xi16>
      %3 = vector.reduction <add>, %2 : vector<24xi16> into i16
      %4 = arith.extsi %3 : i16 to i32
      gpu.yield %4 : i32
    }
    call @opaque0(%0) : (i32) -> ()
    %1 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<1x1xi16>) {
      %2 = vector.extract_strided_slice %arg2 {offsets = [0, 0], sizes = [1, 2], strides = [1, 1]} : vector<1x4xi16> to vector<1x2xi16>
      gpu.yield %2 : vector<1x2xi16>
    }
    return %1 : vector<1x1xi16>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=552428138
// id: "2561091af4dd"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpScfIfOp"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 12
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpScfIfOp"
// signature.symptom: "requires the same type for all operands and results"
// signature.context: ["gpu.warp_execute_on_lane_0","scf.if","vector.extract","vector.reduction","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f1(%arg0: index, %arg1: vector<2x2x4xf64>, %arg2: f64, %arg3: vector<2x4x2xf64>, %arg4: vector<2x4x2xf64>, %arg5: vector<2x2x4xf64>, %arg6: i1) -> vector<1x4x2xf64> {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<1x4x2xf64>) {
      %1:3 = scf.if %arg6 -> (f64, vector<2x4x2xf64>, vector<2x2x4xf64>) {
        scf.yield %arg2, %arg4, %arg5 : f64, vector<2x4x2xf64>, vector<2x2x4xf64>
      } else {
        %2 = vector.extract %arg1[0] : vector<2x4xf64> from vector<2x2x4xf64>
        %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]]> : vector<2x4xf64>
        %3 = arith.mulf %2, %cst : vector<2x4xf64>
        %4 = vector.shape_cast %3 : vector<2x4xf64> to vector<8xf64>
        %5 = vector.reduction <add>, %4 : vector<8xf64> into f64
        scf.yield %5, %arg3, %arg1 : f64, vector<2x4x2xf64>, vector<2x2x4xf64>
      }
      gpu.yield %1#1 : vector<2x4x2xf64>
    }
    return %0 : vector<1x4x2xf64>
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
