// regionfuzz-fault: version=1
// fault: An inner reduction is merged into a sum, whatever its own kind and size.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/test-vector-chained-reduction-folding-patterns seed=2871739033
// id: "207216567a49"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-chained-reduction-folding-patterns"
// pass: "test-vector-chained-reduction-folding-patterns"
// pipeline: "builtin.module(func.func(test-vector-chained-reduction-folding-patterns))"
// blame: "ChainedReduction"
// function: "ChainedReduction::matchAndRewrite"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ChainedReduction"
// signature.symptom: "requires the same type for all operands and results"
// signature.context: ["vector.reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2xi8>, %arg1: vector<3xi8>) -> i8 {
    %0 = vector.reduction <xor>, %arg0 : vector<2xi8> into i8
    %1 = vector.reduction <add>, %arg1, %0 : vector<3xi8> into i8
    return %1 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-chained-reduction-folding-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-chained-reduction-folding-patterns seed=1082976450
// id: "58778f38a2cd"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-vector-chained-reduction-folding-patterns"
// pass: "test-vector-chained-reduction-folding-patterns"
// pipeline: "builtin.module(func.func(test-vector-chained-reduction-folding-patterns))"
// blame: "ChainedReduction"
// function: "ChainedReduction::matchAndRewrite"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%1 = vector.reduction <add>, %arg0, %0 : vector<2xi32> into i32`"
// firstDifference.expected: "4"
// firstDifference.after: "`%1 = vector.reduction <add>, %0 : vector<2xi32> into i32`"
// firstDifference.actual: "6"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ChainedReduction"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.reduction"]
module {
  func.func @f0(%arg0: vector<2xi32> {regionfuzz.value = dense<[1, 2]> : tensor<2xi32>}) -> i32 {
    %0 = vector.reduction <minui>, %arg0 : vector<2xi32> into i32
    %1 = vector.reduction <add>, %arg0, %0 : vector<2xi32> into i32
    return %1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-chained-reduction-folding-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-chained-reduction-folding-patterns seed=967304028
// id: "42913b38acf1"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-chained-reduction-folding-patterns"
// pass: "test-vector-chained-reduction-folding-patterns"
// pipeline: "builtin.module(func.func(test-vector-chained-reduction-folding-patterns))"
// blame: "ChainedReduction"
// function: "ChainedReduction::matchAndRewrite"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ChainedReduction"
// signature.symptom: "all non-scalar operands/results must have the same shape and base type"
// signature.context: ["vector.reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: i16) -> i16 {
    %cst = arith.constant dense<1> : vector<[1]xi16>
    %cst_0 = arith.constant dense<2> : vector<1xi16>
    %0 = vector.reduction <add>, %cst, %arg0 : vector<[1]xi16> into i16
    %1 = vector.reduction <add>, %cst_0, %0 : vector<1xi16> into i16
    return %1 : i16
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-chained-reduction-folding-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-chained-reduction-folding-patterns seed=3374857707
// id: "d64b97d60bff"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-chained-reduction-folding-patterns"
// pass: "test-vector-chained-reduction-folding-patterns"
// pipeline: "builtin.module(func.func(test-vector-chained-reduction-folding-patterns))"
// blame: "fold of 'vector.extract_strided_slice'"
// function: "mlir::vector::ExtractStridedSliceOp::fold"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'vector.extract_strided_slice'"
// signature.symptom: "requires the same type for all operands and results"
// signature.context: ["vector.extract_strided_slice","vector.insert_strided_slice","vector.reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2xi32>, %arg1: vector<4xi32>, %arg2: vector<4x2xi32>, %arg3: vector<2x1xi32>) -> (i32, vector<2x2xi32>) {
    %0 = vector.reduction <add>, %arg0 : vector<2xi32> into i32
    %1 = vector.reduction <add>, %arg1, %0 : vector<4xi32> into i32
    %2 = vector.insert_strided_slice %arg3, %arg2 {offsets = [0, 0], strides = [1, 1]} : vector<2x1xi32> into vector<4x2xi32>
    %3 = vector.extract_strided_slice %2 {offsets = [0], sizes = [2], strides = [1]} : vector<4x2xi32> to vector<2x2xi32>
    return %1, %3 : i32, vector<2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-chained-reduction-folding-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
