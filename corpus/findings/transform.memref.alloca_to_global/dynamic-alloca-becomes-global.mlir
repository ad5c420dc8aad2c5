// regionfuzz-fault: version=1
// fault: A dynamic `alloca` becomes a global.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1718444658
// id: "529c81f8d9f2"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.memref.alloca_to_global"
// function: "mlir::transform::MemRefAllocaToGlobalOp::apply"
// source: "MemRefTransformOps.cpp (MLIRMemRefTransformOps)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.memref.alloca_to_global"
// signature.symptom: "type should be static shaped memref, but got _"
// signature.context: ["memref.alloca"]
// signature.exact: true
module {
  func.func @f2() {
    %c4 = arith.constant 4 : index
    %alloca = memref.alloca(%c4) {regionfuzz.target} : memref<?xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["memref.alloca"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"memref.alloca">
      %getGlobal, %global = transform.memref.alloca_to_global %1 : (!transform.op<"memref.alloca">) -> (!transform.any_op, !transform.any_op)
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
