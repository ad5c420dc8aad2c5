// regionfuzz-fault: version=1
// fault: A reduction is divided by a warp size of zero.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=4007977920
// id: "66393e2a6cf8"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpReduction"
// function: "WarpOpReduction"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpReduction"
// signature.symptom: "Floating point exception"
// signature.context: ["arith.index_castui","gpu.warp_execute_on_lane_0","vector.reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2xi32>) -> index {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[0] -> (index) {
      %1 = vector.reduction <add>, %arg1 : vector<2xi32> into i32
      %2 = arith.index_castui %1 : i32 to index
      gpu.yield %2 : index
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=3815424482
// id: "a57105b02f5d"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpExtractScalar"
// function: "WarpOpExtractScalar"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpExtractScalar"
// signature.symptom: "Floating point exception"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.extract"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<[2]xi32>) -> i32 {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[0] -> (i32) {
      %c7 = arith.constant 7 : index
      %1 = vector.extract %arg1[%c7] : i32 from vector<[2]xi32>
      gpu.yield %1 : i32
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
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=2328821186
// id: "5d8847410bd1"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpScfIfOp"
// function: "mlir::visitUsedValuesDefinedAbove"
// source: "RegionUtils.cpp (MLIRTransformUtils)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpScfIfOp: mlir::visitUsedValuesDefinedAbove"
// signature.symptom: "Floating point exception"
// signature.entry: "mlir::visitUsedValuesDefinedAbove"
// signature.context: ["gpu.warp_execute_on_lane_0","scf.if"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<1xi32>, %arg2: vector<1xi32>, %arg3: i1) -> vector<1xi32> {
    %0 = gpu.warp_execute_on_lane_0(%arg0)[0] -> (vector<1xi32>) {
      %1 = vector.insert_strided_slice %arg1, %arg1 {offsets = [0], strides = [1]} : vector<1xi32> into vector<1xi32>
      %2 = scf.if %arg3 -> (vector<1xi32>) {
        scf.yield %arg2 : vector<1xi32>
      } else {
        scf.yield %1 : vector<1xi32>
      }
      gpu.yield %2 : vector<1xi32>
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
