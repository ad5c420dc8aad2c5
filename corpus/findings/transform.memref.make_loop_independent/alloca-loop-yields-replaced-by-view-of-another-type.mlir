// regionfuzz-fault: version=1
// fault: An `alloca` that a loop yields is replaced by a view of another type.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3031839607
// id: "15b94a8dc78c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.memref.make_loop_independent"
// function: "mlir::memref::buildIndependentOp"
// source: "IndependenceTransforms.cpp (MLIRMemRefTransforms)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.memref.make_loop_independent"
// signature.symptom: "_-th region iter_arg and _-th yielded value have different type: _ != _"
// signature.context: ["memref.alloca","scf.for"]
// signature.exact: true
module {
  func.func @f2(%arg0: memref<2x?xindex>) {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg1 = %c0 to %c0_0 step %c1 iter_args(%arg2 = %arg0) -> (memref<2x?xindex>) {
      %alloca = memref.alloca(%c2) {regionfuzz.target} : memref<2x?xindex>
      scf.yield %alloca : memref<2x?xindex>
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1564755790
// id: "93c332032e0a"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.memref.make_loop_independent"
// function: "mlir::memref::buildIndependentOp"
// source: "IndependenceTransforms.cpp (MLIRMemRefTransforms)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.memref.make_loop_independent"
// signature.symptom: "along control flow edge from Operation scf.yield to parent: successor operand type #_ _ should match successor input type #_ _"
// signature.context: ["a nested region","memref.alloca","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1, %arg1: memref<?xi8>) {
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c8 = arith.constant 8 : index
    scf.for %arg2 = %c3 to %c8 step %c1 {
      %0 = scf.if %arg0 -> (memref<?xi8>) {
        %alloca = memref.alloca(%c5) {regionfuzz.target} : memref<?xi8>
        scf.yield %alloca : memref<?xi8>
      } else {
        scf.yield %arg1 : memref<?xi8>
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
