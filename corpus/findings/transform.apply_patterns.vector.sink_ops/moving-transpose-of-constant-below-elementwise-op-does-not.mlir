// regionfuzz-fault: version=1
// fault: Moving a transpose of a constant below an elementwise op does not converge.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4089572685
// id: "674b42fc571e"
// kind: "hang"
// property: "terminates"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.sink_ops"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.apply_patterns.vector.sink_ops"
// signature.context: ["vector.transpose"]
module {
  func.func @f1() -> vector<2x2xi32> {
    %cst = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi32>
    %0 = vector.transpose %cst, [1, 0] : vector<2x2xi32> to vector<2x2xi32>
    %cst_0 = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi32>
    %1 = arith.muli %0, %cst_0 : vector<2x2xi32>
    return %1 : vector<2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.sink_ops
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
