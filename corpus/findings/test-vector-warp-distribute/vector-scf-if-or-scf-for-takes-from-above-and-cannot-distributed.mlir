// regionfuzz-fault: version=1
// fault: A vector that an `scf.if` or `scf.for` takes from above, and that cannot be distributed, leaves a null type.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=2586666615
// id: "bc5d35363451"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpElementwise"
// function: "WarpOpElementwise"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpElementwise"
// signature.symptom: "Segmentation fault"
// signature.context: ["gpu.warp_execute_on_lane_0","scf.if"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<1xf64>, %arg2: memref<2xi8>, %arg3: i1, %arg4: i8, %arg5: vector<1xf64>, %arg6: vector<1xi1>) {
    gpu.warp_execute_on_lane_0(%arg0)[2] {
      %c0 = arith.constant 0 : index
      %0 = scf.if %arg3 -> (vector<1xf64>) {
        %1 = arith.select %arg6, %arg5, %arg1 : vector<1xi1>, vector<1xf64>
        scf.yield %1 : vector<1xf64>
      } else {
        memref.store %arg4, %arg2[%c0] : memref<2xi8>
        scf.yield %arg1 : vector<1xf64>
      }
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=3591112114
// id: "3f223e564278"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpForwardOperand"
// function: "WarpOpForwardOperand"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 14
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpForwardOperand"
// signature.symptom: "Segmentation fault"
// signature.context: ["gpu.warp_execute_on_lane_0","scf.for","scf.if"]
// signature.conditions: ["a block argument that is yielded"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<[1]xf32>, %arg2: memref<2xf32>, %arg3: vector<[1]xf32>, %arg4: vector<[1]xf32>, %arg5: i1, %arg6: f32) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c6_i32 = arith.constant 6 : i32
    %0 = scf.if %arg5 -> (vector<[1]xf32>) {
      %1 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<[1]xf32>) {
        %2:2 = scf.for unsigned %arg7 = %c0 to %c2 step %c1 iter_args(%arg8 = %c6_i32, %arg9 = %arg4) -> (i32, vector<[1]xf32>) {
          scf.yield %arg8, %arg3 : i32, vector<[1]xf32>
        }
        gpu.yield %2#1 : vector<[1]xf32>
      }
      scf.yield %1 : vector<[1]xf32>
    } else {
      memref.store %arg6, %arg2[%c0] : memref<2xf32>
      scf.yield %arg1 : vector<[1]xf32>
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=3234839641
// id: "e16685fa8304"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpScfIfOp"
// function: "WarpOpScfIfOp"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 13
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpScfIfOp"
// signature.symptom: "Aborted"
// signature.context: ["gpu.warp_execute_on_lane_0","scf.if"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<6x2xi32>) {
    %c2 = arith.constant 2 : index
    gpu.warp_execute_on_lane_0(%arg0)[2] {
      %0 = vector.shuffle %arg1, %arg1 [4, 10, 3] : vector<6x2xi32>, vector<6x2xi32>
      %c0 = arith.constant 0 : index
      %1 = arith.cmpi ne, %c2, %c0 : index
      scf.if %1 {
      } else {
        func.call @opaque0() : () -> ()
      }
    }
    return
  }
  func.func private @opaque0()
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=738021563
// id: "650f326626e8"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpTransferRead"
// function: "WarpOpTransferRead"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpTransferRead"
// signature.symptom: "Segmentation fault"
// signature.context: ["gpu.warp_execute_on_lane_0","scf.if","vector.transfer_read"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (0, d1)>
module {
  func.func @f0(%arg0: index, %arg1: tensor<2x2xi32>, %arg2: vector<3x2xi32>, %arg3: i1, %arg4: index, %arg5: i32) -> index {
    %c0 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    %0 = gpu.warp_execute_on_lane_0(%c7)[2] -> (index) {
      %1:2 = scf.if %arg3 -> (index, vector<3x2xi32>) {
        %2 = vector.transfer_read %arg1[%c0, %arg4], %arg5 {in_bounds = [true, false], permutation_map = #map} : tensor<2x2xi32>, vector<3x2xi32>
        scf.yield %arg4, %2 : index, vector<3x2xi32>
      } else {
        scf.yield %arg0, %arg2 : index, vector<3x2xi32>
      }
      gpu.yield %1#0 : index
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

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=1723210655
// id: "e7d8d3690fba"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "mlir::gpu::WarpExecuteOnLane0Op::verify"
// function: "mlir::gpu::WarpExecuteOnLane0Op::verify"
// source: "GPUDialect.cpp (MLIRGPUDialect)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::gpu::WarpExecuteOnLane0Op::verify"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::verify"
// signature.context: ["gpu.warp_execute_on_lane_0","option propagate-distribution","scf.if"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: i32, %arg2: vector<3xi8>, %arg3: i32, %arg4: vector<3xi8>, %arg5: i1) -> i32 {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (i32) {
      %1:2 = scf.if %arg5 -> (i32, vector<3xi8>) {
        scf.yield %arg1, %arg4 : i32, vector<3xi8>
      } else {
        scf.yield %arg3, %arg2 : i32, vector<3xi8>
      }
      gpu.yield %1#0 : i32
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=2234139472
// id: "eb581b870edb"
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
// signature.symptom: "requires the same type for all operands and results"
// signature.context: ["gpu.warp_execute_on_lane_0","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2x2xi32>, %arg2: vector<2x2xi32>) -> vector<2x2xi32> {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<2x2xi32>) {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c1_0 = arith.constant 1 : index
      %cst = arith.constant dense<0> : vector<2x2xi32>
      %1:2 = scf.for %arg3 = %c0 to %c1 step %c1_0 iter_args(%arg4 = %cst, %arg5 = %arg1) -> (vector<2x2xi32>, vector<2x2xi32>) {
        %2 = arith.addi %arg4, %arg2 : vector<2x2xi32>
        scf.yield %2, %arg2 : vector<2x2xi32>, vector<2x2xi32>
      }
      gpu.yield %1#0 : vector<2x2xi32>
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

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=4014465762
// id: "45a297303f7a"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpShapeCast"
// function: "WarpOpShapeCast"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 11
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpShapeCast"
// signature.symptom: "Segmentation fault"
// signature.context: ["gpu.warp_execute_on_lane_0","scf.if","vector.shape_cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<1xf64>, %arg1: vector<1xf64>, %arg2: memref<2xi32>, %arg3: i32, %arg4: i1) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    gpu.warp_execute_on_lane_0(%c1)[2] {
      %0 = scf.if %arg4 -> (vector<1xf64>) {
        %1 = vector.shape_cast %arg0 : vector<1xf64> to vector<1xf64>
        scf.yield %1 : vector<1xf64>
      } else {
        memref.store %arg3, %arg2[%c0] : memref<2xi32>
        scf.yield %arg1 : vector<1xf64>
      }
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
