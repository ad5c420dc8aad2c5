// regionfuzz-fault: version=1
// fault: A constant that was a valid affine operand is carried from stage to stage, and no longer is.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3580867149
// id: "a41862e6118c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.pipeline"
// function: "mlir::scf::pipelineForLoop"
// source: "LoopPipelining.cpp (MLIRSCFTransforms)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.pipeline"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["affine.if","scf.for"]
// signature.exact: true
#set = affine_set<(d0) : (d0 * 2 - 28 >= 0)>
module {
  func.func @f0() {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %idx1 = index.constant 1
    scf.for %arg0 = %c0 to %c3 step %idx1 {
      %c0_0 = arith.constant 0 : index
      affine.if #set(%c0_0) {
      } else {
      }
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"scf.for">
      %2 = transform.loop.pipeline %1 {read_latency = 1 : i64} : (!transform.op<"scf.for">) -> !transform.any_op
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
