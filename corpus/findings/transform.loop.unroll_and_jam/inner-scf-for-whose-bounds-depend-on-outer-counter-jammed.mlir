// regionfuzz-fault: version=1
// fault: An inner `scf.for` whose bounds depend on the outer counter is jammed, so a value is used above its definition.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1321302452
// id: "099f7006f8b6"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll_and_jam"
// function: "mlir::loopUnrollJamByFactor"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll_and_jam"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["a nested region","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: index) {
    %c6 = arith.constant 6 : index
    %c2 = arith.constant 2 : index
    %idx0 = index.constant 0
    %c1_i32 = arith.constant 1 : i32
    %c4_i32 = arith.constant 4 : i32
    scf.for %arg2 = %idx0 to %c6 step %c2 {
      affine.for %arg3 = 3 to %arg1 {
        %0 = scf.for %arg4 = %c1_i32 to %c4_i32 step %c4_i32 iter_args(%arg5 = %arg0) -> (i32)  : i32 {
          scf.yield %arg5 : i32
        }
      }
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll_and_jam %0 {factor = 3 : i64} : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2738703927
// id: "e55eddb73165"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll_and_jam"
// function: "mlir::loopUnrollJamByFactor"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll_and_jam"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    scf.for %arg1 = %c0 to %c2 step %c1 {
      %0 = scf.for %arg2 = %c0 to %c3 step %c1 iter_args(%arg3 = %arg1) -> (index) {
        scf.yield %arg2 : index
      }
      %1 = arith.index_castui %arg0 : index to i32
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll_and_jam %0 {factor = 2 : i64} : !transform.any_op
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
