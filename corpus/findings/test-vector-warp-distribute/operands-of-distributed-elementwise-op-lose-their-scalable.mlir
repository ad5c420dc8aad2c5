// regionfuzz-fault: version=1
// fault: The operands of a distributed elementwise op lose their scalable dimensions.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=2889950287
// id: "1e4abeb87198"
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
// signature.symptom: "all non-scalar operands/results must have the same shape and base type"
// signature.context: ["gpu.warp_execute_on_lane_0"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<[2]xi8>, %arg2: vector<[2]xi8>) -> vector<[1]xi8> {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<[1]xi8>) {
      %1 = arith.addi %arg1, %arg2 : vector<[2]xi8>
      gpu.yield %1 : vector<[2]xi8>
    }
    return %0 : vector<[1]xi8>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=3973771896
// id: "4533bfad7cce"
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
// signature.symptom: "incompatible distribution dimensions from _ to _ with warp size = _"
// signature.context: ["arith.addi","gpu.warp_execute_on_lane_0","vector.extract"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<[1]xi32>) -> i32 {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (i32) {
      %1 = arith.addi %arg1, %arg1 : vector<[1]xi32>
      %2 = vector.extract %1[0] : i32 from vector<[1]xi32>
      gpu.yield %2 : i32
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=4237915133
// id: "4a8b022c2313"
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
// signature.symptom: "failed to verify that all of {true_value, false_value, result} have same type"
// signature.context: ["arith.select","gpu.warp_execute_on_lane_0"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<[1]x6xf32>, %arg2: vector<[1]x6xi1>) -> vector<[1]x3xf32> {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<[1]x3xf32>) {
      %cst = arith.constant dense<2.000000e+00> : vector<[1]x6xf32>
      %1 = arith.select %arg2, %arg1, %cst : vector<[1]x6xi1>, vector<[1]x6xf32>
      gpu.yield %1 : vector<[1]x6xf32>
    }
    return %0 : vector<[1]x3xf32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=1736461660
// id: "78222d3ad09a"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpScfForOp"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpScfForOp"
// signature.symptom: "all non-scalar operands/results must have the same shape and base type"
// signature.context: ["gpu.warp_execute_on_lane_0","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: i32, %arg2: vector<4xi32>) -> vector<[2]xi32> {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<[2]xi32>) {
      %c0_i32 = arith.constant 0 : i32
      %c1_i32 = arith.constant 1 : i32
      %cst = arith.constant dense<2> : vector<4xi32>
      %1 = scf.for %arg3 = %c0_i32 to %arg1 step %c1_i32 iter_args(%arg4 = %cst) -> (vector<4xi32>)  : i32 {
        %2 = arith.addi %arg4, %arg2 : vector<4xi32>
        scf.yield %2 : vector<4xi32>
      }
      gpu.yield %1 : vector<4xi32>
    }
    return %0 : vector<[2]xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=3078431665
// id: "a86666d842b7"
// kind: "invalid-ir"
// property: "verifier"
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
// signature.symptom: "all non-scalar operands/results must have the same shape and base type"
// signature.context: ["gpu.warp_execute_on_lane_0","scf.if","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<4xi32>, %arg2: vector<1x1xi32>, %arg3: vector<[2]xi32>, %arg4: i1, %arg5: index, %arg6: tensor<4x2x2xi32>) -> tensor<4x2x2xi32> {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<[2]xi32>) {
      %cst = arith.constant dense<1> : vector<4xi32>
      %2 = arith.subi %arg1, %cst : vector<4xi32>
      gpu.yield %2 : vector<4xi32>
    }
    %1:3 = scf.if %arg4 -> (index, tensor<4x2x2xi32>, vector<1x1xi32>) {
      %2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<1x1xi32>) {
        %3 = vector.shape_cast %arg3 : vector<[2]xi32> to vector<1x[2]xi32>
        gpu.yield %3 : vector<1x[2]xi32>
      }
      scf.yield %arg5, %arg6, %2 : index, tensor<4x2x2xi32>, vector<1x1xi32>
    } else {
      %2 = vector.reduction <add>, %0 : vector<[2]xi32> into i32
      %cst = arith.constant dense<0> : tensor<4x2x2xi32>
      %3 = arith.index_cast %2 : i32 to index
      scf.yield %3, %cst, %arg2 : index, tensor<4x2x2xi32>, vector<1x1xi32>
    }
    return %1#1 : tensor<4x2x2xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=3627152870
// id: "add4b97f6199"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpScfForOp"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 9
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpScfForOp"
// signature.symptom: "incompatible distribution dimensions from _ to _ with warp size = _"
// signature.context: ["gpu.warp_execute_on_lane_0","scf.for"]
// signature.exact: true
module {
  func.func @f2(%arg0: vector<[1]xf64>, %arg1: index, %arg2: index, %arg3: index) -> vector<[1]xf64> {
    %c3 = arith.constant 3 : index
    %0 = gpu.warp_execute_on_lane_0(%arg3)[2] -> (vector<[1]xf64>) {
      %cst = arith.constant dense<5.000000e+00> : vector<[1]xf64>
      %1 = scf.for %arg4 = %arg2 to %arg1 step %c3 iter_args(%arg5 = %cst) -> (vector<[1]xf64>) {
        %2 = arith.addf %arg5, %arg0 : vector<[1]xf64>
        scf.yield %2 : vector<[1]xf64>
      }
      gpu.yield %1 : vector<[1]xf64>
    }
    return %0 : vector<[1]xf64>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=3022465786
// id: "c2e5dc10eedc"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpScfIfOp"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 18
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpScfIfOp"
// signature.symptom: "all non-scalar operands/results must have the same shape and base type"
// signature.context: ["gpu.warp_execute_on_lane_0","scf.for","scf.if"]
// signature.exact: true
module {
  func.func private @opaque0()
  func.func @f2(%arg0: index, %arg1: vector<[4]xi32>, %arg2: i32, %arg3: vector<[2]xi32>, %arg4: index, %arg5: i1, %arg6: i32, %arg7: i1, %arg8: vector<[4]xi32>) {
    %c1 = arith.constant 1 : index
    %0:2 = scf.if %arg5 -> (i32, vector<[2]xi32>) {
      %1 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<[2]xi32>) {
        %2 = scf.for unsigned %arg9 = %arg4 to %arg4 step %c1 iter_args(%arg10 = %arg1) -> (vector<[4]xi32>) {
          %3 = arith.subi %arg10, %arg8 : vector<[4]xi32>
          func.call @opaque0() : () -> ()
          scf.yield %3 : vector<[4]xi32>
        }
        gpu.yield %arg1 : vector<[4]xi32>
      }
      scf.yield %arg2, %1 : i32, vector<[2]xi32>
    } else {
      %1 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (i32) {
        %2 = scf.if %arg7 -> (i32) {
          scf.yield %arg6 : i32
        } else {
          scf.yield %arg2 : i32
        }
        gpu.yield %2 : i32
      }
      scf.yield %1, %arg3 : i32, vector<[2]xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=377207541
// id: "0af8b21984d0"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpExtract"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpExtract"
// signature.symptom: "expected distributed vectors to have same rank and element type."
// signature.context: ["gpu.warp_execute_on_lane_0","vector.extract","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<6x4xi8>) -> vector<[1]xi8> {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<[1]xi8>) {
      %1 = vector.shape_cast %arg1 : vector<6x4xi8> to vector<2x6x2xi8>
      %2 = vector.extract %1[0, 3] : vector<2xi8> from vector<2x6x2xi8>
      gpu.yield %2 : vector<2xi8>
    }
    return %0 : vector<[1]xi8>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=423909964
// id: "8c5d67856750"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpShapeCast"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpShapeCast"
// signature.symptom: "incompatible distribution dimensions from _ to _ with warp size = _"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<[2]xf32>, %arg2: index, %arg3: vector<[2]xf32>, %arg4: vector<[2]xi1>) -> vector<[2]x1xf32> {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<[2]xf32>) {
      %2 = arith.select %arg4, %arg3, %arg1 : vector<[2]xi1>, vector<[2]xf32>
      gpu.yield %2 : vector<[2]xf32>
    }
    %1 = gpu.warp_execute_on_lane_0(%arg2)[2] -> (vector<[2]x1xf32>) {
      %2 = vector.shape_cast %0 : vector<[2]xf32> to vector<[2]x1xf32>
      gpu.yield %2 : vector<[2]x1xf32>
    }
    return %1 : vector<[2]x1xf32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=3110264445
// id: "a4a1f1dffedd"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpScfIfOp"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpScfIfOp"
// signature.symptom: "incompatible distribution dimensions from _ to _ with warp size = _"
// signature.context: ["arith.addi","gpu.warp_execute_on_lane_0","scf.if"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<[1]x2xi32>, %arg1: vector<[1]x2xi32>, %arg2: i1, %arg3: index) -> vector<[1]x2xi32> {
    %0 = gpu.warp_execute_on_lane_0(%arg3)[2] -> (vector<[1]x2xi32>) {
      %1 = scf.if %arg2 -> (vector<[1]x2xi32>) {
        %2 = arith.addi %arg0, %arg0 : vector<[1]x2xi32>
        scf.yield %2 : vector<[1]x2xi32>
      } else {
        scf.yield %arg1 : vector<[1]x2xi32>
      }
      gpu.yield %1 : vector<[1]x2xi32>
    }
    return %0 : vector<[1]x2xi32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=728171353
// id: "7c4690531ae5"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpTransferRead"
// function: "WarpOpTransferRead::matchAndRewrite"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 13
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpTransferRead"
// signature.symptom: "inferred mask type _ and mask operand type _ do not match"
// signature.context: ["a nested region","gpu.warp_execute_on_lane_0"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<4x4xi8>, %arg2: memref<4x4xi8>, %arg3: i1) {
    %c0 = arith.constant 0 : index
    %c1_i8 = arith.constant 1 : i8
    %0 = scf.if %arg3 -> (vector<4x[2]xi8>) {
      %1 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<4x[2]xi8>) {
        %cst = arith.constant dense<false> : vector<4x4xi1>
        vector.transfer_write %arg1, %arg2[%c0, %c0], %cst {in_bounds = [true, true]} : vector<4x4xi8>, memref<4x4xi8>
        %2 = vector.transfer_read %arg2[%c0, %c0], %c1_i8, %cst {in_bounds = [true, true]} : memref<4x4xi8>, vector<4x4xi8>
        gpu.yield %2 : vector<4x4xi8>
      }
      scf.yield %1 : vector<4x[2]xi8>
    } else {
      %cst = arith.constant dense<1> : vector<4x[2]xi8>
      scf.yield %cst : vector<4x[2]xi8>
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
