// regionfuzz-fault: version=1
// fault: Moving a bitcast above an insertion that is narrower than one new element divides by zero.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-to-vector-lowering seed=1997532935
// id: "3d7ae38ef7c7"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-to-vector-lowering"
// pass: "test-vector-to-vector-lowering"
// pipeline: "builtin.module(func.func(test-vector-to-vector-lowering))"
// blame: "BubbleUpBitCastForInsert"
// function: "BubbleUpBitCastForInsert"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpBitCastForInsert"
// signature.symptom: "Floating point exception"
// signature.context: ["vector.bitcast","vector.insert_strided_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<8x2xi8>, %arg1: vector<2x1xi8>) -> vector<8x1xi16> {
    %0 = vector.insert_strided_slice %arg1, %arg0 {offsets = [3, 0], strides = [1, 1]} : vector<2x1xi8> into vector<8x2xi8>
    %1 = vector.bitcast %0 : vector<8x2xi8> to vector<8x1xi16>
    return %1 : vector<8x1xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-to-vector-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-to-vector-lowering seed=3850693842
// id: "f3d4be6fa6e3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-to-vector-lowering"
// pass: "test-vector-to-vector-lowering"
// pipeline: "builtin.module(func.func(test-vector-to-vector-lowering))"
// blame: "BubbleUpBitCastForStridedSliceInsert"
// function: "BubbleUpBitCastForStridedSliceInsert::matchAndRewrite"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpBitCastForStridedSliceInsert"
// signature.symptom: "a vector type has a size that is not positive"
// signature.context: ["vector.bitcast","vector.insert_strided_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<4x1x4xi8>) -> vector<4x1x1xi32> {
    %cst = arith.constant dense<0> : vector<2x1x2xi8>
    %0 = vector.insert_strided_slice %cst, %arg0 {offsets = [0, 0, 0], strides = [1, 1, 1]} : vector<2x1x2xi8> into vector<4x1x4xi8>
    %1 = vector.bitcast %0 : vector<4x1x4xi8> to vector<4x1x1xi32>
    return %1 : vector<4x1x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-to-vector-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-to-vector-lowering seed=4143267527
// id: "a1c4d88e9d31"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-to-vector-lowering"
// pass: "test-vector-to-vector-lowering"
// pipeline: "builtin.module(func.func(test-vector-to-vector-lowering))"
// blame: "BubbleUpBitCastForStridedSliceInsert"
// function: "BubbleUpBitCastForStridedSliceInsert::matchAndRewrite"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpBitCastForStridedSliceInsert"
// signature.symptom: "source/result bitwidth of the minor _-D vectors must be equal"
// signature.context: ["vector.bitcast","vector.insert_strided_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<4x4xi16>, %arg1: vector<2x3xi16>) -> vector<4x2xi32> {
    %0 = vector.insert_strided_slice %arg1, %arg0 {offsets = [2, 0], strides = [1, 1]} : vector<2x3xi16> into vector<4x4xi16>
    %1 = vector.bitcast %0 : vector<4x4xi16> to vector<4x2xi32>
    return %1 : vector<4x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-to-vector-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
