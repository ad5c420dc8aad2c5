// regionfuzz-fault: version=1
// fault: An extension of a widening bitcast shifts the narrow elements by more than their width.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1011914264
// id: "6c40cbeee312"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.rewrite_narrow_types: RewriteExtOfBitCast<mlir::arith::ExtSIOp>"
// function: "RewriteExtOfBitCast<mlir::arith::ExtSIOp>::matchAndRewrite"
// source: "VectorEmulateNarrowType.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%1 = arith.extsi %0 : vector<1xi32> to vector<1xi64>`"
// firstDifference.expected: "0"
// firstDifference.after: "`%10 = arith.extsi %9 : vector<1xi8> to vector<1xi64>`"
// firstDifference.actual: "poison"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteExtOfBitCast"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.extsi","vector.bitcast"]
module {
  func.func @f0(%arg0: vector<4xi8> {regionfuzz.value = dense<0> : tensor<4xi8>}) -> vector<1xi64> {
    %0 = vector.bitcast %arg0 : vector<4xi8> to vector<1xi32>
    %1 = arith.extsi %0 : vector<1xi32> to vector<1xi64>
    return %1 : vector<1xi64>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2162770331
// id: "34025b60bccc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.rewrite_narrow_types: RewriteExtOfBitCast<mlir::arith::ExtUIOp>"
// function: "RewriteExtOfBitCast<mlir::arith::ExtUIOp>::matchAndRewrite"
// source: "VectorEmulateNarrowType.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%1 = arith.extui %0 : vector<5xi16> to vector<5xi32>`"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`%4 = arith.extui %3 : vector<5xi8> to vector<5xi32>`"
// firstDifference.actual: "poison in element 0"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteExtOfBitCast"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.extui","vector.bitcast"]
module {
  func.func @f0(%arg0: vector<10xi8> {regionfuzz.value = dense<0> : tensor<10xi8>}) -> vector<5xi32> {
    %0 = vector.bitcast %arg0 : vector<10xi8> to vector<5xi16>
    %1 = arith.extui %0 : vector<5xi16> to vector<5xi32>
    return %1 : vector<5xi32>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4221957367
// id: "9a4634d60720"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.rewrite_narrow_types: RewriteBitCastOfTruncI"
// function: "BitCastRewriter::genericRewriteStep"
// source: "VectorEmulateNarrowType.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%1 = vector.bitcast %0 : vector<8xi3> to vector<3xi8>`"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`%14 = arith.ori %10, %13 : vector<3xi8>`"
// firstDifference.actual: "poison in element 0"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteBitCastOfTruncI"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.trunci","vector.bitcast"]
module {
  func.func @f0(%arg0: vector<8xi8> {regionfuzz.value = dense<0> : tensor<8xi8>}) -> vector<3xi8> {
    %0 = arith.trunci %arg0 : vector<8xi8> to vector<8xi3>
    %1 = vector.bitcast %0 : vector<8xi3> to vector<3xi8>
    return %1 : vector<3xi8>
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
