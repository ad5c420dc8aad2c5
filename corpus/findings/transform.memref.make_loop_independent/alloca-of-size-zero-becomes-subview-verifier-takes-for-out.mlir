// regionfuzz-fault: version=1
// fault: An `alloca` of size zero becomes a subview that the verifier takes for out of bounds.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3033070463
// id: "5cdb17d66d8a"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.memref.make_loop_independent"
// function: "mlir::memref::buildIndependentOp"
// source: "IndependenceTransforms.cpp (MLIRMemRefTransforms)"
// ops: 17
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.memref.make_loop_independent"
// signature.symptom: "offset _ is out-of-bounds: _ >= _"
// signature.context: ["a branch","a nested region","memref.alloca","scf.for"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f0() {
    %c0 = arith.constant 0 : index
    %c0_i16 = arith.constant 0 : i16
    %c8_i16 = arith.constant 8 : i16
    %c1_i16 = arith.constant 1 : i16
    scf.for %arg0 = %c0_i16 to %c8_i16 step %c1_i16  : i16 {
      scf.execute_region {
        scf.yield
      ^bb1:  // pred: ^bb1
        %alloca = memref.alloca(%c0) {regionfuzz.target} : memref<?xi16>
        cf.br ^bb1
      }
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
