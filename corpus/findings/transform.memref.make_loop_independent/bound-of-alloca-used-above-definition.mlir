// regionfuzz-fault: version=1
// fault: The bound of an `alloca` is used above its definition.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2700765074
// id: "b4ad6e6a750a"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.memref.make_loop_independent"
// function: "mlir::memref::replaceWithIndependentOp"
// source: "IndependenceTransforms.cpp (MLIRMemRefTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.memref.make_loop_independent"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["memref.alloca","scf.for"]
// signature.exact: true
module {
  func.func @f0() {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %c2 step %c1 {
      %alloca = memref.alloca() {regionfuzz.target} : memref<2x2xi32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["memref.alloca"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.memref.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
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
