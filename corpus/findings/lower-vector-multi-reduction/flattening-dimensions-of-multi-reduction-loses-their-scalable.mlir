// regionfuzz-fault: version=1
// fault: Flattening the dimensions of a `multi_reduction` loses their scalable flags.

// -----
// regionfuzz: version=1 subject=mlir/lower-vector-multi-reduction seed=1297779842
// id: "89455fa218f2"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/lower-vector-multi-reduction"
// pass: "lower-vector-multi-reduction"
// pipeline: "builtin.module(func.func(lower-vector-multi-reduction))"
// blame: "ReduceMultiDimReductionRank"
// function: "ReduceMultiDimReductionRank::matchAndRewrite"
// source: "LowerVectorMultiReduction.cpp (MLIRVectorTransforms)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ReduceMultiDimReductionRank"
// signature.symptom: "inferred type_ _ are incompatible with return type_ of operation _"
// signature.context: ["vector.mask","vector.multi_reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2x[2]x2xi8>, %arg1: vector<[2]xi8>, %arg2: vector<2x[2]x2xi1>) -> vector<[2]xi8> {
    %0 = vector.mask %arg2 { vector.multi_reduction <maxsi>, %arg0, %arg1 [0, 2] : vector<2x[2]x2xi8> to vector<[2]xi8> } : vector<2x[2]x2xi1> -> vector<[2]xi8>
    return %0 : vector<[2]xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-multi-reduction))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/lower-vector-multi-reduction seed=3814436167
// id: "c1cbe9960123"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/lower-vector-multi-reduction"
// pass: "lower-vector-multi-reduction"
// pipeline: "builtin.module(func.func(lower-vector-multi-reduction))"
// blame: "ReduceMultiDimReductionRank"
// function: "ReduceMultiDimReductionRank::matchAndRewrite"
// source: "LowerVectorMultiReduction.cpp (MLIRVectorTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ReduceMultiDimReductionRank"
// signature.symptom: "has different number of scalable dims at source _ and result _"
// signature.context: ["vector.mask","vector.multi_reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<[2]x1x2xi1>, %arg1: vector<[2]x1x2xi16>) -> vector<[2]x1xi16> {
    %cst = arith.constant dense<-4> : vector<[2]x1xi16>
    %0 = vector.mask %arg0 { vector.multi_reduction <add>, %arg1, %cst [2] : vector<[2]x1x2xi16> to vector<[2]x1xi16> } : vector<[2]x1x2xi1> -> vector<[2]x1xi16>
    return %0 : vector<[2]x1xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-multi-reduction))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/lower-vector-multi-reduction seed=3587021098
// id: "e577652fd9ad"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/lower-vector-multi-reduction"
// pass: "lower-vector-multi-reduction"
// pipeline: "builtin.module(func.func(lower-vector-multi-reduction))"
// blame: "fold of 'vector.extract'"
// function: "mlir::vector::ExtractOp::fold"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'vector.extract'"
// signature.symptom: "inferred type_ _ are incompatible with return type_ of operation _"
// signature.context: ["vector.multi_reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<[1]x2x2xf64>, %arg1: vector<[1]x2xf64>) -> vector<[1]x2xf64> {
    %0 = vector.multi_reduction <minimumf>, %arg0, %arg1 [2] : vector<[1]x2x2xf64> to vector<[1]x2xf64>
    return %0 : vector<[1]x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-multi-reduction))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
