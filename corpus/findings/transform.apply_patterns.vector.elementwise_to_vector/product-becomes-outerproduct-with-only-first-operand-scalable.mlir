// regionfuzz-fault: version=1
// fault: A product becomes an `outerproduct` with only its first operand scalable.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3828015818
// id: "eb4c36a023b9"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.elementwise_to_vector: FoldArithToVectorOuterProduct<mlir::arith::MulIOp>"
// function: "FoldArithToVectorOuterProduct<mlir::arith::MulIOp>::matchAndRewrite"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldArithToVectorOuterProduct"
// signature.symptom: "expected either both or only #_ operand dim to be scalable"
// signature.context: ["arith.muli","vector.broadcast","vector.transpose"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<[2]xi8>, %arg1: vector<2xi8>) -> vector<[2]x2xi8> {
    %0 = vector.broadcast %arg0 : vector<[2]xi8> to vector<2x[2]xi8>
    %1 = vector.transpose %0, [1, 0] : vector<2x[2]xi8> to vector<[2]x2xi8>
    %2 = vector.broadcast %arg1 : vector<2xi8> to vector<[2]x2xi8>
    %3 = arith.muli %1, %2 : vector<[2]x2xi8>
    return %3 : vector<[2]x2xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.elementwise_to_vector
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
