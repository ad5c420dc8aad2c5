// regionfuzz-fault: version=1
// fault: A value that is yielded twice, or is needed again, keeps only one of its distributed types.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=632769586
// id: "592714a4a88b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpDeadResult"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpDeadResult"
// signature.symptom: "along control flow edge from Operation scf.yield to parent: successor operand type #_ _ should match successor input type #_ _"
// signature.context: ["a nested region","gpu.warp_execute_on_lane_0"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<1x2xi16>, %arg2: vector<1x4xi16>, %arg3: i1) -> vector<1x4xi16> {
    %0:2 = scf.if %arg3 -> (vector<1x4xi16>, vector<1x2xi16>) {
      %1:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<1x2xi16>, vector<1x4xi16>) {
        %cst = arith.constant dense<0> : vector<1x4xi16>
        gpu.yield %cst, %cst : vector<1x4xi16>, vector<1x4xi16>
      }
      scf.yield %1#1, %1#0 : vector<1x4xi16>, vector<1x2xi16>
    } else {
      scf.yield %arg2, %arg1 : vector<1x4xi16>, vector<1x2xi16>
    }
    return %0#0 : vector<1x4xi16>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=1528750727
// id: "69723ff7f1fb"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpDeadResult"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 9
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpDeadResult"
// signature.symptom: "expected distributed vectors to have same rank and element type."
// signature.context: ["a nested region","gpu.warp_execute_on_lane_0","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: memref<2xi32>, %arg2: vector<1x1x1xi32>, %arg3: vector<1x1x2xi32>, %arg4: i32, %arg5: vector<2xi32>, %arg6: i1) {
    %0:2 = scf.if %arg6 -> (vector<1x1x1xi32>, vector<1x1x2xi32>) {
      %1:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<1x1x2xi32>, vector<1x1x1xi32>) {
        %2 = vector.shape_cast %arg5 : vector<2xi32> to vector<1x1x2xi32>
        gpu.yield %2, %2 : vector<1x1x2xi32>, vector<1x1x2xi32>
      }
      affine.store %arg4, %arg1[1] : memref<2xi32>
      scf.yield %1#1, %1#0 : vector<1x1x1xi32>, vector<1x1x2xi32>
    } else {
      scf.yield %arg2, %arg3 : vector<1x1x1xi32>, vector<1x1x2xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=3989449019
// id: "d60247606cc1"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpDeadResult"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpDeadResult"
// signature.symptom: "expected expanded vector dimension #_ _ to be a multipler of the distributed vector dimension _"
// signature.context: ["arith.index_cast","gpu.warp_execute_on_lane_0","vector.reduction","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f1(%arg0: index, %arg1: vector<2x3x4xi16>, %arg2: vector<2x3x2xi32>) -> (index, vector<1x3x2xi32>, vector<2x3x1xi32>) {
    %0:3 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (index, vector<1x3x2xi32>, vector<2x3x1xi32>) {
      %1 = vector.shape_cast %arg1 : vector<2x3x4xi16> to vector<24xi16>
      %2 = vector.reduction <add>, %1 : vector<24xi16> into i16
      %3 = arith.index_cast %2 : i16 to index
      gpu.yield %3, %arg2, %arg2 : index, vector<2x3x2xi32>, vector<2x3x2xi32>
    }
    return %0#0, %0#1, %0#2 : index, vector<1x3x2xi32>, vector<2x3x1xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=4107796665
// id: "13d14c72b566"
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
// signature.symptom: "requires the same shape for all operands and results"
// signature.context: ["arith.extsi","gpu.warp_execute_on_lane_0"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<4x2xi16>) -> vector<2x2xi32> {
    %0:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<2x2xi32>, vector<4x2xi16>) {
      %1 = arith.extsi %arg1 : vector<4x2xi16> to vector<4x2xi32>
      gpu.yield %1, %arg1 : vector<4x2xi32>, vector<4x2xi16>
    }
    return %0#0 : vector<2x2xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=2373691943
// id: "dfdadf0c1de3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpElementwise"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpElementwise"
// signature.symptom: "requires the same type for all operands and results"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.extract"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: memref<2xi32>, %arg2: vector<2x16xi32>) -> vector<2x8xi32> {
    %c0 = arith.constant 0 : index
    %c12 = arith.constant 12 : index
    %0:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (i32, vector<2x8xi32>) {
      %1 = arith.muli %arg2, %arg2 : vector<2x16xi32>
      %2 = vector.extract %1[0] : vector<16xi32> from vector<2x16xi32>
      %3 = vector.extract %2[%c12] : i32 from vector<16xi32>
      gpu.yield %3, %arg2 : i32, vector<2x16xi32>
    }
    memref.store %0#0, %arg1[%c0] : memref<2xi32>
    return %0#1 : vector<2x8xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=3315224219
// id: "f9c1b0db5da2"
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
// signature.symptom: "has different number of elements at source _ and result _"
// signature.context: ["arith.addi","gpu.warp_execute_on_lane_0","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2xi32>) -> (vector<1x1xi32>, vector<1xi32>) {
    %0:3 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<1x1xi32>, vector<1x2xi32>, vector<1xi32>) {
      %1 = vector.shape_cast %arg1 : vector<2xi32> to vector<1x2xi32>
      %2 = arith.addi %1, %1 : vector<1x2xi32>
      gpu.yield %2, %1, %arg1 : vector<1x2xi32>, vector<1x2xi32>, vector<2xi32>
    }
    return %0#0, %0#2 : vector<1x1xi32>, vector<1xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=1909012333
// id: "334034198676"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpExtract"
// function: "WarpOpExtract::matchAndRewrite"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpExtract"
// signature.symptom: "expected position attribute #_ to be a non-negative integer smaller than the corresponding vector dimension or poison _"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.extract"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<3x8xi8>) -> (i8, vector<3x4xi8>) {
    %0:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (i8, vector<3x4xi8>) {
      %1 = vector.extract %arg1[2, 6] : i8 from vector<3x8xi8>
      gpu.yield %1, %arg1 : i8, vector<3x8xi8>
    }
    return %0#0, %0#1 : i8, vector<3x4xi8>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=2430652979
// id: "b973f95f22d7"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpExtractStridedSlice"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpExtractStridedSlice"
// signature.symptom: "requires the same shape for all operands and results"
// signature.context: ["arith.extsi","gpu.warp_execute_on_lane_0","vector.extract_strided_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<16x1x4xi8>) -> (vector<1x1x1xi16>, vector<16x1x2xi16>) {
    %0:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<1x1x1xi16>, vector<16x1x2xi16>) {
      %1 = arith.extsi %arg1 : vector<16x1x4xi8> to vector<16x1x4xi16>
      %2 = vector.extract_strided_slice %1 {offsets = [15, 0, 0], sizes = [1, 1, 2], strides = [1, 1, 1]} : vector<16x1x4xi16> to vector<1x1x2xi16>
      gpu.yield %2, %1 : vector<1x1x2xi16>, vector<16x1x4xi16>
    }
    return %0#0, %0#1 : vector<1x1x1xi16>, vector<16x1x2xi16>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=2065692278
// id: "15d98e79cdc5"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpInsert"
// function: "WarpOpInsert::matchAndRewrite"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpInsert"
// signature.symptom: "expected position attribute #_ to be a non-negative integer smaller than the corresponding dest vector dimension"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.insert"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2xf64>, %arg2: vector<2x2xf64>) -> (vector<2x2xf64>, vector<1x2xf64>) {
    %0:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<2x2xf64>, vector<1x2xf64>) {
      %1 = vector.insert %arg1, %arg2 [1] : vector<2xf64> into vector<2x2xf64>
      gpu.yield %1, %arg2 : vector<2x2xf64>, vector<2x2xf64>
    }
    return %0#0, %0#1 : vector<2x2xf64>, vector<1x2xf64>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=2559027365
// id: "890f81fa4bf6"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpInsert"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 9
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpInsert"
// signature.symptom: "expected expanded vector dimension #_ _ to be a multipler of the distributed vector dimension _"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.insert","vector.reduction","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2x2x3xf32>, %arg2: vector<2x2x3xf32>) -> (f32, vector<2x2x3xf32>, vector<1x2x3xf32>) {
    %c2 = arith.constant 2 : index
    %0:3 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (f32, vector<2x2x3xf32>, vector<1x2x3xf32>) {
      %cst = arith.constant -1.000000e+00 : f32
      %1 = vector.insert %cst, %arg1 [0, 0, %c2] : f32 into vector<2x2x3xf32>
      %2 = vector.shape_cast %arg2 : vector<2x2x3xf32> to vector<12xf32>
      %3 = vector.reduction <add>, %2 : vector<12xf32> into f32
      gpu.yield %3, %1, %arg1 : f32, vector<2x2x3xf32>, vector<2x2x3xf32>
    }
    return %0#0, %0#1, %0#2 : f32, vector<2x2x3xf32>, vector<1x2x3xf32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=3903322225
// id: "f141c9640300"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpInsertStridedSlice"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 9
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpInsertStridedSlice"
// signature.symptom: "along control flow edge from Operation scf.yield to parent: successor operand type #_ _ should match successor input type #_ _"
// signature.context: ["a nested region","gpu.warp_execute_on_lane_0","vector.insert_strided_slice"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
module {
  func.func @f3(%arg0: index, %arg1: vector<1x2xi32>, %arg2: vector<2x2x2xi32>, %arg3: vector<2x4x2xf32>, %arg4: vector<2x4x2xi32>, %arg5: i1, %arg6: vector<2x4x2xf32>) -> vector<2x4x2xf32> {
    %0:3 = scf.if %arg5 -> (vector<2x4x2xf32>, vector<2x2x2xi32>, vector<2x4x1xi32>) {
      %1:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<2x4x1xi32>, vector<2x2x2xi32>) {
        %2 = vector.insert_strided_slice %arg1, %arg4 {offsets = [1, 0, 0], strides = [1, 1]} : vector<1x2xi32> into vector<2x4x2xi32>
        gpu.yield %2, %arg4 : vector<2x4x2xi32>, vector<2x4x2xi32>
      }
      scf.yield %arg6, %1#1, %1#0 : vector<2x4x2xf32>, vector<2x2x2xi32>, vector<2x4x1xi32>
    } else {
      %cst = arith.constant dense<5> : vector<2x4x1xi32>
      scf.yield %arg3, %arg2, %cst : vector<2x4x2xf32>, vector<2x2x2xi32>, vector<2x4x1xi32>
    }
    return %0#0 : vector<2x4x2xf32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=2925896483
// id: "39801a48a2c8"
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
// signature.symptom: "failed to verify that result type has _ element type and same shape as operands"
// signature.context: ["arith.cmpi","arith.select","gpu.warp_execute_on_lane_0","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: vector<1x2xi16>, %arg3: vector<4xi8>) -> (vector<2xi8>, vector<1x1xi16>) {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<1x1xi16>, vector<1x2xi16>) {
      %cst = arith.constant dense<0> : vector<1x2xi16>
      %2 = arith.cmpi ule, %arg2, %cst : vector<1x2xi16>
      %3 = arith.select %2, %arg2, %cst : vector<1x2xi1>, vector<1x2xi16>
      gpu.yield %3, %arg2 : vector<1x2xi16>, vector<1x2xi16>
    }
    %1 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<2xi8>) {
      scf.for unsigned %arg4 = %arg1 to %c2 step %c1 {
      }
      gpu.yield %arg3 : vector<4xi8>
    }
    return %1, %0#0 : vector<2xi8>, vector<1x1xi16>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=3344874687
// id: "c015651e2e48"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpScfForOp"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 16
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpScfForOp"
// signature.symptom: "along control flow edge from Operation scf.yield to parent: successor operand type #_ _ should match successor input type #_ _"
// signature.context: ["a nested region","arith.index_cast","gpu.warp_execute_on_lane_0","scf.for","vector.reduction","vector.shape_cast"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
module {
  func.func private @opaque0(index)
  func.func @f1(%arg0: index, %arg1: vector<2x1xi32>, %arg2: index, %arg3: vector<2x2xi32>, %arg4: i1, %arg5: vector<2x2xi32>) {
    %0 = scf.if %arg4 -> (vector<2x1xi32>) {
      %1:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (index, vector<2x1xi32>) {
        %c1 = arith.constant 1 : index
        %c2 = arith.constant 2 : index
        %2 = scf.for %arg6 = %c1 to %arg2 step %c2 iter_args(%arg7 = %arg3) -> (vector<2x2xi32>) {
          scf.yield %arg5 : vector<2x2xi32>
        }
        %3 = vector.shape_cast %arg3 : vector<2x2xi32> to vector<4xi32>
        %4 = vector.reduction <add>, %3 : vector<4xi32> into i32
        %5 = arith.index_cast %4 : i32 to index
        gpu.yield %5, %2 : index, vector<2x2xi32>
      }
      func.call @opaque0(%1#0) : (index) -> ()
      scf.yield %1#1 : vector<2x1xi32>
    } else {
      scf.yield %arg1 : vector<2x1xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=2453708034
// id: "0c9a9435ff07"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpShapeCast"
// function: "WarpOpShapeCast::matchAndRewrite"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpShapeCast"
// signature.symptom: "has different number of elements at source _ and result _"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f1(%arg0: index, %arg1: vector<1x4x2xi16>) -> (vector<2x2x2xi16>, vector<1x2x2xi16>) {
    %0:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<2x2x2xi16>, vector<1x2x2xi16>) {
      %1 = vector.shape_cast %arg1 : vector<1x4x2xi16> to vector<2x2x2xi16>
      gpu.yield %1, %arg1 : vector<2x2x2xi16>, vector<1x4x2xi16>
    }
    return %0#0, %0#1 : vector<2x2x2xi16>, vector<1x2x2xi16>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=132472671
// id: "178f5d9d964e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpShapeCast"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 14
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpShapeCast"
// signature.symptom: "expected position attribute #_ to be a non-negative integer smaller than the corresponding vector dimension or poison _"
// signature.context: ["gpu.warp_execute_on_lane_0","scf.if","vector.extract","vector.reduction","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2x4x4xi8>, %arg2: vector<4x2xi8>, %arg3: vector<4x8xi8>, %arg4: i8, %arg5: i1) -> vector<4x2xi8> {
    %0:3 = scf.if %arg5 -> (i8, vector<4x2xi8>, vector<4x4xi8>) {
      %1:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<4x4xi8>, vector<4x2xi8>) {
        %2 = vector.extract %arg1[1] : vector<4x4xi8> from vector<2x4x4xi8>
        %3 = vector.shape_cast %arg1 : vector<2x4x4xi8> to vector<4x8xi8>
        gpu.yield %3, %2 : vector<4x8xi8>, vector<4x4xi8>
      }
      scf.yield %arg4, %1#1, %1#0 : i8, vector<4x2xi8>, vector<4x4xi8>
    } else {
      %1 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (i8) {
        %2 = vector.shape_cast %arg3 : vector<4x8xi8> to vector<32xi8>
        %3 = vector.reduction <add>, %2 : vector<32xi8> into i8
        gpu.yield %3 : i8
      }
      %cst = arith.constant dense<1> : vector<4x4xi8>
      scf.yield %1, %arg2, %cst : i8, vector<4x2xi8>, vector<4x4xi8>
    }
    return %0#1 : vector<4x2xi8>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=3360254996
// id: "e2e7a38ee83b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpShapeCast"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 9
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpShapeCast"
// signature.symptom: "failed to verify that all of {true_value, false_value, result} have same type"
// signature.context: ["arith.select","gpu.warp_execute_on_lane_0","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f2(%arg0: index, %arg1: vector<2xi8>, %arg2: vector<2x1xi1>, %arg3: vector<2x1xi8>, %arg4: index) -> (vector<1x1xi8>, vector<2x1xi8>) {
    %0:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<1x1xi8>, vector<2x1xi8>) {
      %cst = arith.constant dense<0> : vector<2x1xi8>
      %2 = arith.select %arg2, %arg3, %cst : vector<2x1xi1>, vector<2x1xi8>
      gpu.yield %2, %arg3 : vector<2x1xi8>, vector<2x1xi8>
    }
    %1 = gpu.warp_execute_on_lane_0(%arg4)[2] -> (vector<2x1xi8>) {
      %2 = vector.shape_cast %arg1 : vector<2xi8> to vector<2x1xi8>
      gpu.yield %2 : vector<2x1xi8>
    }
    return %0#0, %1 : vector<1x1xi8>, vector<2x1xi8>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=1613050320
// id: "ee4e9460450f"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpShapeCast"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpShapeCast"
// signature.symptom: "requires the same shape for all operands and results"
// signature.context: ["arith.extui","gpu.warp_execute_on_lane_0","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f1(%arg0: index, %arg1: vector<2xi8>) -> (vector<2x1xi32>, vector<2xi32>) {
    %0:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<2x1xi32>, vector<2xi32>) {
      %1 = arith.extui %arg1 : vector<2xi8> to vector<2xi32>
      %2 = vector.shape_cast %1 : vector<2xi32> to vector<2x1xi32>
      gpu.yield %2, %1 : vector<2x1xi32>, vector<2xi32>
    }
    return %0#0, %0#1 : vector<2x1xi32>, vector<2xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=1890882720
// id: "f9d3997912e3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpShapeCast"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 12
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpShapeCast"
// signature.symptom: "along control flow edge from Operation scf.yield to parent: successor operand type #_ _ should match successor input type #_ _"
// signature.context: ["a nested region","gpu.warp_execute_on_lane_0","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2x3xi32>, %arg2: i1) -> vector<3x2xi32> {
    %0:2 = scf.if %arg2 -> (vector<2x3xi32>, vector<1x6xi32>) {
      %2:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<1x6xi32>, vector<2x3xi32>) {
        %cst = arith.constant dense<0> : vector<2x6xi32>
        gpu.yield %cst, %cst : vector<2x6xi32>, vector<2x6xi32>
      }
      scf.yield %2#1, %2#0 : vector<2x3xi32>, vector<1x6xi32>
    } else {
      %cst = arith.constant dense<0> : vector<1x6xi32>
      scf.yield %arg1, %cst : vector<2x3xi32>, vector<1x6xi32>
    }
    %1 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<3x2xi32>) {
      %2 = vector.shape_cast %0#1 : vector<1x6xi32> to vector<3x2xi32>
      gpu.yield %2 : vector<3x2xi32>
    }
    return %1 : vector<3x2xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=1180916574
// id: "e0776ce2a6ec"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpExtractStridedSlice"
// function: "WarpOpExtractStridedSlice::matchAndRewrite"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 9
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpExtractStridedSlice"
// signature.symptom: "expected result type to be _"
// signature.context: ["arith.extsi","gpu.warp_execute_on_lane_0","vector.extract","vector.extract_strided_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2x2xi16>) -> (i16, vector<1x2xi8>) {
    %c1 = arith.constant 1 : index
    %0:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (i16, vector<1x2xi8>) {
      %1 = vector.bitcast %arg1 : vector<2x2xi16> to vector<2x4xi8>
      %2 = vector.extract_strided_slice %1 {offsets = [1], sizes = [1], strides = [1]} : vector<2x4xi8> to vector<1x4xi8>
      %3 = vector.extract %1[0, %c1] : i8 from vector<2x4xi8>
      %4 = arith.extsi %3 : i8 to i16
      gpu.yield %4, %2 : i16, vector<1x4xi8>
    }
    return %0#0, %0#1 : i16, vector<1x2xi8>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=325759619
// id: "af7a9344c53c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpInsert"
// function: "WarpOpInsert::matchAndRewrite"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 12
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpInsert"
// signature.symptom: "failed to verify that all of {dest, result} have same type"
// signature.context: ["a nested region","gpu.warp_execute_on_lane_0","vector.extract","vector.insert"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<4x3x2xi8>, %arg2: vector<2xi8>, %arg3: memref<4xi32>, %arg4: i32, %arg5: i1) {
    %0:2 = scf.if %arg5 -> (vector<4x3x2xi8>, vector<1xi8>) {
      %1:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<1xi8>, vector<4x3x2xi8>) {
        %2 = vector.insert %arg2, %arg1 [2, 2] : vector<2xi8> into vector<4x3x2xi8>
        %3 = vector.insert %arg2, %2 [2, 1] : vector<2xi8> into vector<4x3x2xi8>
        %4 = vector.extract %3[1, 0] : vector<2xi8> from vector<4x3x2xi8>
        gpu.yield %4, %3 : vector<2xi8>, vector<4x3x2xi8>
      }
      affine.store %arg4, %arg3[0] : memref<4xi32>
      scf.yield %1#1, %1#0 : vector<4x3x2xi8>, vector<1xi8>
    } else {
      %cst = arith.constant dense<0> : vector<1xi8>
      scf.yield %arg1, %cst : vector<4x3x2xi8>, vector<1xi8>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=1094106851
// id: "e00571639f52"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpInsert"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 11
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpInsert"
// signature.symptom: "along control flow edge from Operation scf.yield to parent: successor operand type #_ _ should match successor input type #_ _"
// signature.context: ["a nested region","gpu.warp_execute_on_lane_0","vector.insert"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d1)>
module {
  func.func @f0(%arg0: index, %arg1: memref<1x2x2xi32>, %arg2: vector<2x2xi32>, %arg3: vector<1x2x2xi32>, %arg4: vector<2x2x2xi32>, %arg5: i1, %arg6: vector<2x2x2xi32>, %arg7: vector<2xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0:2 = scf.if %arg5 -> (vector<1x2x2xi32>, vector<2x2x2xi32>) {
      %1:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<2x2x2xi32>, vector<1x2x2xi32>) {
        vector.transfer_write %arg7, %arg1[%c0, %c0, %c1] {permutation_map = #map} : vector<2xi32>, memref<1x2x2xi32>
        %2 = vector.insert %arg2, %arg6 [0] : vector<2x2xi32> into vector<2x2x2xi32>
        gpu.yield %2, %arg6 : vector<2x2x2xi32>, vector<2x2x2xi32>
      }
      scf.yield %1#1, %1#0 : vector<1x2x2xi32>, vector<2x2x2xi32>
    } else {
      scf.yield %arg3, %arg4 : vector<1x2x2xi32>, vector<2x2x2xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=4177672630
// id: "ad4a8ff9a7ee"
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
// signature.symptom: "dimension mismatch _"
// signature.context: ["gpu.warp_execute_on_lane_0","scf.for","vector.broadcast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<1xi32>, %arg2: vector<1xi32>, %arg3: vector<1x8xi32>) -> (vector<1xi32>, vector<1x8xi32>, vector<1x4xi32>) {
    %0:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<1x8xi32>, vector<1x4xi32>) {
      %2 = vector.broadcast %arg3 : vector<1x8xi32> to vector<1x8xi32>
      gpu.yield %2, %arg3 : vector<1x8xi32>, vector<1x8xi32>
    }
    %1 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<1xi32>) {
      %c-1 = arith.constant -1 : index
      %c0 = arith.constant 0 : index
      %c2 = arith.constant 2 : index
      %2 = scf.for %arg4 = %c-1 to %c0 step %c2 iter_args(%arg5 = %arg1) -> (vector<1xi32>) {
        scf.yield %arg2 : vector<1xi32>
      }
      gpu.yield %2 : vector<1xi32>
    }
    return %1, %0#0, %0#1 : vector<1xi32>, vector<1x8xi32>, vector<1x4xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=1038374189
// id: "665999d6f2cd"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpShapeCast"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 12
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpShapeCast"
// signature.symptom: "requires the same type for all operands and results"
// signature.context: ["arith.extsi","gpu.warp_execute_on_lane_0","vector.reduction","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2x1xi32>, %arg2: vector<2x2xi32>) -> (i64, vector<1x1x1xi32>, vector<2x1xi32>) {
    %0:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (i64, vector<2x1xi32>) {
      %cst = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi32>
      %2 = arith.muli %arg2, %cst : vector<2x2xi32>
      %3 = vector.shape_cast %2 : vector<2x2xi32> to vector<4xi32>
      %4 = vector.reduction <add>, %3 : vector<4xi32> into i32
      %5 = arith.extsi %4 : i32 to i64
      gpu.yield %5, %arg2 : i64, vector<2x2xi32>
    }
    %1 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<1x1x1xi32>) {
      %2 = vector.shape_cast %arg1 : vector<2x1xi32> to vector<1x1x2xi32>
      gpu.yield %2 : vector<1x1x2xi32>
    }
    return %0#0, %1, %0#1 : i64, vector<1x1x1xi32>, vector<2x1xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=1454931989
// id: "795d481719cf"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpShapeCast"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpShapeCast"
// signature.symptom: "expected result type to be _"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.extract_strided_slice","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<5x2xi32>) -> (vector<2x1x3xi32>, vector<2x5xi32>) {
    %0:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<2x1x3xi32>, vector<2x5xi32>) {
      %1 = vector.transpose %arg1, [1, 0] : vector<5x2xi32> to vector<2x5xi32>
      %2 = vector.extract_strided_slice %1 {offsets = [0, 0], sizes = [2, 3], strides = [1, 1]} : vector<2x5xi32> to vector<2x3xi32>
      %3 = vector.shape_cast %2 : vector<2x3xi32> to vector<2x1x3xi32>
      gpu.yield %3, %1 : vector<2x1x3xi32>, vector<2x5xi32>
    }
    return %0#0, %0#1 : vector<2x1x3xi32>, vector<2x5xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=897212330
// id: "aa736c6104a9"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpBroadcast"
// function: "WarpOpBroadcast::matchAndRewrite"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpBroadcast"
// signature.symptom: "dimension mismatch _"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.broadcast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2x4xi32>) -> (vector<2x2x4xi32>, vector<2x2xi32>) {
    %0:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<2x2x4xi32>, vector<2x2xi32>) {
      %1 = vector.broadcast %arg1 : vector<2x4xi32> to vector<2x2x4xi32>
      gpu.yield %1, %arg1 : vector<2x2x4xi32>, vector<2x4xi32>
    }
    return %0#0, %0#1 : vector<2x2x4xi32>, vector<2x2xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=2827383197
// id: "275dbe1609f8"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpDeadResult"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpDeadResult"
// signature.symptom: "incompatible distribution dimensions from _ to _ with warp size = _"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.insert","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f1(%arg0: index, %arg1: vector<1x2xf32>, %arg2: vector<4xf32>, %arg3: vector<8x4xf32>) -> (vector<1x1xf32>, vector<1x2xf32>, vector<16x1x1xf32>) {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<16x1x1xf32>) {
      %2 = vector.insert %arg2, %arg3 [1] : vector<4xf32> into vector<8x4xf32>
      %3 = vector.shape_cast %2 : vector<8x4xf32> to vector<16x2x1xf32>
      gpu.yield %3 : vector<16x2x1xf32>
    }
    %1:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<1x1xf32>, vector<1x2xf32>) {
      gpu.yield %arg1, %arg1 : vector<1x2xf32>, vector<1x2xf32>
    }
    return %1#0, %1#1, %0 : vector<1x1xf32>, vector<1x2xf32>, vector<16x1x1xf32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=1448375216
// id: "d41abe40966b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpDeadResult"
// function: "WarpOpDeadResult::matchAndRewrite"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpDeadResult"
// signature.symptom: "expected result type to be _"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.extract","vector.extract_strided_slice","vector.reduction","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<4x2x4xi16>, %arg2: i16, %arg3: vector<1x4x2xi16>) -> (i16, vector<1x4x2xi16>, vector<1x4x1xi16>) {
    %0:3 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (i16, vector<1x4x2xi16>, vector<1x4x1xi16>) {
      %1 = vector.extract_strided_slice %arg1 {offsets = [0, 0], sizes = [2, 1], strides = [1, 1]} : vector<4x2x4xi16> to vector<2x1x4xi16>
      %2 = vector.extract %arg1[1, 1] : vector<4xi16> from vector<4x2x4xi16>
      %3 = vector.reduction <add>, %2, %arg2 : vector<4xi16> into i16
      %4 = vector.shape_cast %1 : vector<2x1x4xi16> to vector<8xi16>
      %5 = vector.reduction <add>, %4 : vector<8xi16> into i16
      %6 = arith.addi %3, %5 : i16
      gpu.yield %6, %arg3, %arg3 : i16, vector<1x4x2xi16>, vector<1x4x2xi16>
    }
    return %0#0, %0#1, %0#2 : i16, vector<1x4x2xi16>, vector<1x4x1xi16>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=1349802918
// id: "0b7710909dbd"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpElementwise"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpElementwise"
// signature.symptom: "expected expanded vector dimension #_ _ to be a multipler of the distributed vector dimension _"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.reduction","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<4x4xi8>, %arg2: vector<4x1xf32>) -> (f32, vector<2x4xi8>) {
    %0:3 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (f32, vector<2x4xi8>, vector<4x2xi8>) {
      %cst = arith.constant dense<0> : vector<4x4xi8>
      %1 = arith.addi %arg1, %cst : vector<4x4xi8>
      %2 = vector.shape_cast %arg2 : vector<4x1xf32> to vector<4xf32>
      %3 = vector.reduction <add>, %2 : vector<4xf32> into f32
      gpu.yield %3, %1, %arg1 : f32, vector<4x4xi8>, vector<4x4xi8>
    }
    return %0#0, %0#1 : f32, vector<2x4xi8>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=545817449
// id: "11a7886fdd49"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpElementwise"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 11
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpElementwise"
// signature.symptom: "along control flow edge from Operation scf.yield to parent: successor operand type #_ _ should match successor input type #_ _"
// signature.context: ["a nested region","arith.mului_extended","gpu.warp_execute_on_lane_0"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2x1x2xi32>, %arg1: vector<2x2x1xi32>, %arg2: i32, %arg3: vector<2x2x2xi32>, %arg4: i1, %arg5: index, %arg6: index) -> (i32, vector<2x1x2xi32>) {
    %0:2 = scf.if %arg4 -> (vector<2x1x2xi32>, vector<2x2x1xi32>) {
      %2:2 = gpu.warp_execute_on_lane_0(%arg5)[2] -> (vector<2x2x1xi32>, vector<2x1x2xi32>) {
        gpu.yield %arg3, %arg3 : vector<2x2x2xi32>, vector<2x2x2xi32>
      }
      scf.yield %2#1, %2#0 : vector<2x1x2xi32>, vector<2x2x1xi32>
    } else {
      scf.yield %arg0, %arg1 : vector<2x1x2xi32>, vector<2x2x1xi32>
    }
    %1 = gpu.warp_execute_on_lane_0(%arg6)[2] -> (i32) {
      %c2_i32 = arith.constant 2 : i32
      %low, %high = arith.mului_extended %arg2, %c2_i32 : i32
      gpu.yield %high : i32
    }
    return %1, %0#0 : i32, vector<2x1x2xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=3352469076
// id: "520d4f96e65f"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpElementwise"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 9
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpElementwise"
// signature.symptom: "failed to verify that all of {lhs, rhs, acc, result} have same type"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.fma","vector.reduction","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: memref<4xf64>, %arg2: vector<2x4xf64>) -> vector<2x2xf64> {
    %c0 = arith.constant 0 : index
    %0:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (f64, vector<2x2xf64>) {
      %1 = vector.fma %arg2, %arg2, %arg2 : vector<2x4xf64>
      %2 = vector.shape_cast %1 : vector<2x4xf64> to vector<8xf64>
      %3 = vector.reduction <add>, %2 : vector<8xf64> into f64
      gpu.yield %3, %arg2 : f64, vector<2x4xf64>
    }
    memref.store %0#0, %arg1[%c0] : memref<4xf64>
    return %0#1 : vector<2x2xf64>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=492926240
// id: "f8a2ddff24e7"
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
// signature.symptom: "requires the same type for all operands and results"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.insert","vector.reduction","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2x1x1xi32>, %arg2: vector<1xi32>) -> (i32, vector<2x1x1xi32>, vector<1x1x1xi32>) {
    %0:3 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (i32, vector<2x1x1xi32>, vector<1x1x1xi32>) {
      %1 = vector.transpose %arg1, [0, 1, 2] : vector<2x1x1xi32> to vector<2x1x1xi32>
      %cst = arith.constant dense<1> : vector<1xi32>
      %2 = vector.insert %cst, %1 [1, 0] : vector<1xi32> into vector<2x1x1xi32>
      %3 = vector.insert %arg2, %2 [1, 0] : vector<1xi32> into vector<2x1x1xi32>
      %cst_0 = arith.constant dense<[[[1]], [[2]]]> : vector<2x1x1xi32>
      %4 = arith.muli %1, %cst_0 : vector<2x1x1xi32>
      %5 = vector.shape_cast %4 : vector<2x1x1xi32> to vector<2xi32>
      %6 = vector.reduction <add>, %5 : vector<2xi32> into i32
      gpu.yield %6, %3, %2 : i32, vector<2x1x1xi32>, vector<2x1x1xi32>
    }
    return %0#0, %0#1, %0#2 : i32, vector<2x1x1xi32>, vector<1x1x1xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=480261498
// id: "5394f607af2d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpInsertStridedSlice"
// function: "WarpOpInsertStridedSlice::matchAndRewrite"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpInsertStridedSlice"
// signature.symptom: "expected offsets dimension _ to be confined to [_)"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.insert_strided_slice"]
// signature.exact: true
module {
  func.func @f2(%arg0: index, %arg1: vector<2xi32>, %arg2: vector<2x2xi32>) -> (vector<2x1xi32>, vector<1x2xi32>) {
    %0:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<2x1xi32>, vector<1x2xi32>) {
      %1 = vector.insert_strided_slice %arg1, %arg2 {offsets = [1, 0], strides = [1]} : vector<2xi32> into vector<2x2xi32>
      gpu.yield %1, %arg2 : vector<2x2xi32>, vector<2x2xi32>
    }
    return %0#0, %0#1 : vector<2x1xi32>, vector<1x2xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=4269079254
// id: "5c1ede138a59"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpScfForOp"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 17
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpScfForOp"
// signature.symptom: "has different number of elements at source _ and result _"
// signature.context: ["a nested region","gpu.warp_execute_on_lane_0","scf.for","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2xf64>, %arg2: vector<1xf64>, %arg3: memref<2xf32>, %arg4: vector<2xf32>, %arg5: i1, %arg6: vector<2xf64>) -> vector<1xf64> {
    %c0 = arith.constant 0 : index
    %c-1_i8 = arith.constant -1 : i8
    %c2_i8 = arith.constant 2 : i8
    %c1_i8 = arith.constant 1 : i8
    %0:2 = scf.if %arg5 -> (vector<2xf64>, vector<1xf64>) {
      %1:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<1xf64>, vector<2xf64>) {
        %2 = vector.shape_cast %arg6 : vector<2xf64> to vector<2xf64>
        gpu.yield %arg6, %2 : vector<2xf64>, vector<2xf64>
      }
      scf.yield %1#1, %1#0 : vector<2xf64>, vector<1xf64>
    } else {
      scf.yield %arg1, %arg2 : vector<2xf64>, vector<1xf64>
    }
    gpu.warp_execute_on_lane_0(%arg0)[2] {
      scf.for %arg7 = %c-1_i8 to %c2_i8 step %c1_i8  : i8 {
        vector.transfer_write %arg4, %arg3[%c0] {in_bounds = [true]} : vector<2xf32>, memref<2xf32>
      }
    }
    return %0#1 : vector<1xf64>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=656741339
// id: "c8146b9436c8"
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
// signature.symptom: "failed to verify that all of {dest, result} have same type"
// signature.context: ["gpu.warp_execute_on_lane_0","scf.for","vector.insert"]
// signature.exact: true
module {
  func.func @f2(%arg0: index, %arg1: i8, %arg2: vector<1xi8>, %arg3: index, %arg4: vector<6x1xi8>, %arg5: vector<2x1x2xi32>) -> (vector<1x1x2xi32>, vector<3x1xi8>, vector<6x1xi8>, vector<3x1xi8>) {
    %0:3 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<3x1xi8>, vector<6x1xi8>, vector<3x1xi8>) {
      %2 = vector.insert %arg1, %arg4 [2, 0] : i8 into vector<6x1xi8>
      %3 = vector.insert %arg2, %2 [1] : vector<1xi8> into vector<6x1xi8>
      gpu.yield %3, %2, %arg4 : vector<6x1xi8>, vector<6x1xi8>, vector<6x1xi8>
    }
    %1 = gpu.warp_execute_on_lane_0(%arg3)[2] -> (vector<1x1x2xi32>) {
      %c3_i8 = arith.constant 3 : i8
      %c11_i8 = arith.constant 11 : i8
      %c2_i8 = arith.constant 2 : i8
      scf.for %arg6 = %c3_i8 to %c11_i8 step %c2_i8  : i8 {
      }
      gpu.yield %arg5 : vector<2x1x2xi32>
    }
    return %1, %0#0, %0#1, %0#2 : vector<1x1x2xi32>, vector<3x1xi8>, vector<6x1xi8>, vector<3x1xi8>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=1591951833
// id: "1f172540af46"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpScfIfOp"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 19
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpScfIfOp"
// signature.symptom: "has different number of elements at source _ and result _"
// signature.context: ["a nested region","gpu.warp_execute_on_lane_0","scf.if","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: i16, %arg1: index, %arg2: vector<2x2x2xi16>, %arg3: vector<7x4xi16>, %arg4: memref<2xi16>, %arg5: vector<14xi16>, %arg6: i1, %arg7: i1, %arg8: i1, %arg9: i16, %arg10: vector<2xi16>, %arg11: vector<7x4xi16>, %arg12: vector<2x2x4xi16>) -> i16 {
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %0:2 = scf.if %arg8 -> (vector<7x4xi16>, vector<14xi16>) {
      %2:2 = gpu.warp_execute_on_lane_0(%c3)[2] -> (vector<14xi16>, vector<7x4xi16>) {
        %3 = vector.shape_cast %arg11 : vector<7x4xi16> to vector<28xi16>
        vector.transfer_write %arg10, %arg4[%c0] {in_bounds = [true]} : vector<2xi16>, memref<2xi16>
        gpu.yield %3, %arg11 : vector<28xi16>, vector<7x4xi16>
      }
      scf.yield %2#1, %2#0 : vector<7x4xi16>, vector<14xi16>
    } else {
      scf.yield %arg3, %arg5 : vector<7x4xi16>, vector<14xi16>
    }
    %1:2 = scf.if %arg7 -> (i16, vector<2x2x2xi16>) {
      %2 = gpu.warp_execute_on_lane_0(%arg1)[2] -> (vector<2x2x2xi16>) {
        scf.if %arg6 {
        } else {
        }
        gpu.yield %arg12 : vector<2x2x4xi16>
      }
      scf.yield %arg9, %2 : i16, vector<2x2x2xi16>
    } else {
      scf.yield %arg0, %arg2 : i16, vector<2x2x2xi16>
    }
    return %1#0 : i16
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=2255941745
// id: "911065d0ec59"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpShapeCast"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 17
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpShapeCast"
// signature.symptom: "_-th init and _-th region iter_arg have different type: _ != _"
// signature.context: ["arith.maxsi","gpu.warp_execute_on_lane_0","scf.for","scf.if","vector.reduction","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2x2xi32>, %arg2: index, %arg3: vector<2x1xi32>, %arg4: vector<2x2xi32>, %arg5: index, %arg6: vector<1x2xi32>, %arg7: vector<4x2xi32>, %arg8: index, %arg9: i1) -> vector<2x1xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0:3 = scf.if %arg9 -> (index, vector<2x1xi32>, vector<1x2xi32>) {
      %1:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<1x2xi32>, vector<2x1xi32>) {
        %2 = arith.maxsi %arg1, %arg1 : vector<2x2xi32>
        %3 = scf.for %arg10 = %c0 to %arg8 step %c1 iter_args(%arg11 = %2) -> (vector<2x2xi32>) {
          scf.yield %arg4 : vector<2x2xi32>
        }
        gpu.yield %3, %2 : vector<2x2xi32>, vector<2x2xi32>
      }
      scf.yield %arg5, %1#1, %1#0 : index, vector<2x1xi32>, vector<1x2xi32>
    } else {
      %1 = gpu.warp_execute_on_lane_0(%arg2)[2] -> (i32) {
        %3 = vector.shape_cast %arg7 : vector<4x2xi32> to vector<8xi32>
        %4 = vector.reduction <add>, %3 : vector<8xi32> into i32
        gpu.yield %4 : i32
      }
      %2 = arith.index_castui %1 : i32 to index
      scf.yield %2, %arg3, %arg6 : index, vector<2x1xi32>, vector<1x2xi32>
    }
    return %0#1 : vector<2x1xi32>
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
