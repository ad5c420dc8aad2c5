// regionfuzz-fault: version=1
// fault: The counter of an integer loop goes into an `affine.apply`.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=760547451
// id: "07787c230b6c"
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
// signature.symptom: "operand #_ must be variadic of index, but got _"
// signature.context: ["memref.alloc","scf.for"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi32>) {
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %alloc = memref.alloc() {regionfuzz.target} : memref<2xi32>
    scf.for %arg1 = %c0_i32 to %c2_i32 step %c1_i32  : i32 {
      memref.copy %arg0, %alloc : memref<2xi32> to memref<2xi32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["memref.alloc"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"memref.alloc">
      %2 = transform.memref.multibuffer %1 {factor = 2 : i64} : (!transform.op<"memref.alloc">) -> !transform.any_op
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
