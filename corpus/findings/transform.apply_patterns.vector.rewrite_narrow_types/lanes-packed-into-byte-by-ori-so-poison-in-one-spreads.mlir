// regionfuzz-fault: version=1
// fault: Lanes are packed into a byte by `ori`, so poison in one spreads to its neighbours.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3048479060
// id: "0e180a9d6299"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.rewrite_narrow_types: RewriteAlignedSubByteIntExt<mlir::arith::ExtUIOp, false>"
// function: "RewriteAlignedSubByteIntExt<mlir::arith::ExtUIOp, false>::matchAndRewrite"
// source: "VectorEmulateNarrowType.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%3 = arith.extui %2 : vector<4xi2> to vector<4xi16>`"
// firstDifference.expected: "1 in element 0"
// firstDifference.after: "`%26 = arith.extui %25 : vector<4xi8> to vector<4xi16>`"
// firstDifference.actual: "poison in element 0"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteAlignedSubByteIntExt"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.extui","arith.trunci"]
// signature.conditions: ["attribute overflowFlags"]
module {
  func.func @f2(%arg0: vector<4xi32> {regionfuzz.value = dense<[1, 2, 3, 4]> : tensor<4xi32>}) -> vector<4xi16> {
    %0 = arith.trunci %arg0 overflow<nsw> : vector<4xi32> to vector<4xi3>
    %1 = arith.extui %0 : vector<4xi3> to vector<4xi16>
    %2 = arith.trunci %1 : vector<4xi16> to vector<4xi2>
    %3 = arith.extui %2 : vector<4xi2> to vector<4xi16>
    return %3 : vector<4xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.rewrite_narrow_types
      } : !transform.any_op
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=414705652
// id: "2aab9ae724c2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.rewrite_narrow_types: RewriteAlignedSubByteIntTrunc"
// function: "RewriteAlignedSubByteIntTrunc::matchAndRewrite"
// source: "VectorEmulateNarrowType.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%1 = vector.transpose %0, [1, 0] : vector<2x3xi4> to vector<3x2xi4>`"
// firstDifference.expected: "1 in element 3"
// firstDifference.after: "`%6 = vector.bitcast %5 : vector<3x1xi8> to vector<3x2xi4>`"
// firstDifference.actual: "poison in element 3"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteAlignedSubByteIntTrunc"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.trunci","vector.transpose"]
// signature.conditions: ["a large number","attribute overflowFlags"]
module {
  func.func @f1(%arg0: vector<2x3xi8> {regionfuzz.value = dense<[[2, -107, 127], [0, 1, 3]]> : tensor<2x3xi8>}) -> vector<3x2xi4> {
    %0 = arith.trunci %arg0 overflow<nsw, nuw> : vector<2x3xi8> to vector<2x3xi4>
    %1 = vector.transpose %0, [1, 0] : vector<2x3xi4> to vector<3x2xi4>
    return %1 : vector<3x2xi4>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.rewrite_narrow_types
      } : !transform.any_op
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=414705652
// id: "b4fb421f6d56"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.rewrite_narrow_types: RewriteAlignedSubByteIntTrunc"
// function: "RewriteAlignedSubByteIntTrunc::matchAndRewrite"
// source: "VectorEmulateNarrowType.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%1 = vector.transpose %0, [1, 0] : vector<2x3xi4> to vector<3x2xi4>`"
// firstDifference.expected: "1 in element 5"
// firstDifference.after: "`%6 = vector.bitcast %5 : vector<3x1xi8> to vector<3x2xi4>`"
// firstDifference.actual: "poison in element 5"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteAlignedSubByteIntTrunc"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.trunci","vector.transpose"]
// signature.conditions: ["a negative number","attribute overflowFlags"]
module {
  func.func @f1(%arg0: vector<2x3xi8> {regionfuzz.value = dense<[[3, 0, -2], [2, 7, 1]]> : tensor<2x3xi8>}) -> vector<3x2xi4> attributes {regionfuzz.environment = 2 : i64} {
    %0 = arith.trunci %arg0 overflow<nsw, nuw> : vector<2x3xi8> to vector<2x3xi4>
    %1 = vector.transpose %0, [1, 0] : vector<2x3xi4> to vector<3x2xi4>
    return %1 : vector<3x2xi4>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.rewrite_narrow_types
      } : !transform.any_op
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1796226106
// id: "781572307fb4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.rewrite_narrow_types: RewriteAlignedSubByteIntTrunc"
// function: "RewriteAlignedSubByteIntTrunc::matchAndRewrite"
// source: "VectorEmulateNarrowType.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%1 = vector.transpose %0, [1, 0] : vector<2x3xi4> to vector<3x2xi4>`"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`%6 = vector.bitcast %5 : vector<3x1xi8> to vector<3x2xi4>`"
// firstDifference.actual: "poison in element 0"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteAlignedSubByteIntTrunc"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.trunci","vector.transpose"]
// signature.conditions: ["attribute overflowFlags"]
module {
  func.func @f0(%arg0: vector<2x3xi8> {regionfuzz.value = dense<[[0, -128, -127], [17, -128, 8]]> : tensor<2x3xi8>}) -> vector<3x2xi4> attributes {regionfuzz.environment = 1 : i64} {
    %0 = arith.trunci %arg0 overflow<nuw> : vector<2x3xi8> to vector<2x3xi4>
    %1 = vector.transpose %0, [1, 0] : vector<2x3xi4> to vector<3x2xi4>
    return %1 : vector<3x2xi4>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.rewrite_narrow_types
      } : !transform.any_op
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3259200249
// id: "101beb2cce6c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.rewrite_narrow_types: RewriteAlignedSubByteIntExt<mlir::arith::ExtSIOp, true>"
// function: "RewriteAlignedSubByteIntExt<mlir::arith::ExtSIOp, true>::matchAndRewrite"
// source: "VectorEmulateNarrowType.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%3 = arith.extsi %2 : vector<2xi4> to vector<2xi16>`"
// firstDifference.expected: "0 in element 1"
// firstDifference.after: "`%13 = arith.extsi %12 : vector<2xi8> to vector<2xi16>`"
// firstDifference.actual: "poison in element 1"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteAlignedSubByteIntExt"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.extsi","arith.trunci"]
// signature.conditions: ["a large number","attribute overflowFlags"]
module {
  func.func @f0(%arg0: vector<2xi32> {regionfuzz.value = dense<[-2147483647, 0]> : tensor<2xi32>}) -> vector<2xi16> attributes {regionfuzz.environment = 4 : i64} {
    %0 = arith.trunci %arg0 overflow<nsw> : vector<2xi32> to vector<2xi7>
    %1 = arith.extsi %0 : vector<2xi7> to vector<2xi32>
    %2 = arith.trunci %1 : vector<2xi32> to vector<2xi4>
    %3 = arith.extsi %2 : vector<2xi4> to vector<2xi16>
    return %3 : vector<2xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.rewrite_narrow_types
      } : !transform.any_op
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3630796744
// id: "50775b8c4fef"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.rewrite_narrow_types: RewriteAlignedSubByteIntExt<mlir::arith::UIToFPOp, false>"
// function: "RewriteAlignedSubByteIntExt<mlir::arith::UIToFPOp, false>::matchAndRewrite"
// source: "VectorEmulateNarrowType.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%3 = arith.uitofp %2 : vector<4xi2> to vector<4xf16>`"
// firstDifference.expected: "1 in element 0"
// firstDifference.after: "`%26 = arith.uitofp %25 : vector<4xi8> to vector<4xf16>`"
// firstDifference.actual: "poison in element 0"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteAlignedSubByteIntExt"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.extsi","arith.trunci","arith.uitofp"]
// signature.conditions: ["attribute overflowFlags"]
module {
  func.func @f0(%arg0: vector<4xi16> {regionfuzz.value = dense<[1, 2, 3, 4]> : tensor<4xi16>}) -> vector<4xf16> {
    %0 = arith.trunci %arg0 overflow<nsw, nuw> : vector<4xi16> to vector<4xi3>
    %1 = arith.extsi %0 : vector<4xi3> to vector<4xi32>
    %2 = arith.trunci %1 : vector<4xi32> to vector<4xi2>
    %3 = arith.uitofp %2 : vector<4xi2> to vector<4xf16>
    return %3 : vector<4xf16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.rewrite_narrow_types
      } : !transform.any_op
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
