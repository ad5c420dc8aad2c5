// regionfuzz-fault: version=1
// fault: A dynamic allocation is multiplied without its sizes.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1433480076
// id: "8a48680e3b12"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.memref.multibuffer"
// function: "mlir::memref::multiBuffer"
// source: "MultiBuffer.cpp (MLIRMemRefTransforms)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.memref.multibuffer"
// signature.symptom: "operand count _ does not match with the total size _ specified in attribute _"
// signature.context: ["memref.alloc","scf.for"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: index) {
    %c-5_i32 = arith.constant -5 : i32
    %c3_i32 = arith.constant 3 : i32
    %alloc = memref.alloc(%arg1) {regionfuzz.target} : memref<?xi32>
    %c1_i32 = arith.constant 1 : i32
    scf.for unsigned %arg2 = %c1_i32 to %c-5_i32 step %c3_i32  : i32 {
      memref.copy %arg0, %alloc : memref<2xi32> to memref<?xi32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["memref.alloc"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"memref.alloc">
      %2 = transform.memref.multibuffer %1 {factor = 1 : i64} : (!transform.op<"memref.alloc">) -> !transform.any_op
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
