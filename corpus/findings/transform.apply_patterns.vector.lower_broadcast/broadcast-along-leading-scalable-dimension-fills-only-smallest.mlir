// regionfuzz-fault: version=1
// fault: A broadcast along a leading scalable dimension fills only its smallest size.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4098655769
// id: "0c075094325a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.lower_broadcast: BroadcastOpLowering"
// function: "BroadcastOpLowering::matchAndRewrite"
// source: "LowerVectorBroadcast.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.broadcast %arg0 : vector<2x2xi32> to vector<[1]x2x2xi32>`"
// firstDifference.expected: "-2147483647 in element 4"
// firstDifference.after: "`%1 = vector.insert %arg0, %0 [0] : vector<2x2xi32> into vector<[1]x2x2xi32>`"
// firstDifference.actual: "poison in element 4"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BroadcastOpLowering"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.broadcast"]
// signature.conditions: ["a scalable vector"]
module {
  func.func @f0(%arg0: vector<2x2xi32> {regionfuzz.value = dense<[[-2147483647, 0], [1, 455065085]]> : tensor<2x2xi32>}) -> vector<[1]x2x2xi32> attributes {regionfuzz.environment = 1 : i64, regionfuzz.vscale = 4 : i64} {
    %0 = vector.broadcast %arg0 : vector<2x2xi32> to vector<[1]x2x2xi32>
    return %0 : vector<[1]x2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.lower_broadcast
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
