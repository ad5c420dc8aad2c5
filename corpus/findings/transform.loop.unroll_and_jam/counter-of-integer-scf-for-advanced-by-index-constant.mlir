// regionfuzz-fault: version=1
// fault: The counter of an integer `scf.for` is advanced by an `index` constant.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4234080060
// id: "178741cb2fe4"
// kind: "invalid-ir"
// property: "verifier"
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
// signature.symptom: "requires the same type for all operands and results"
// signature.context: ["a nested region","scf.for"]
// signature.conditions: ["a negative number"]
// signature.exact: true
module {
  func.func @f0() {
    %c-3_i32 = arith.constant -3 : i32
    %c3_i32 = arith.constant 3 : i32
    %c4_i32 = arith.constant 4 : i32
    %c-1 = arith.constant -1 : index
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c-3_i32 to %c3_i32 step %c4_i32  : i32 {
      scf.for %arg1 = %c-1 to %c1 step %c1 {
      }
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1409011519
// id: "6f7067665bdd"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll_and_jam"
// function: "mlir::loopUnrollJamByFactor"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll_and_jam"
// signature.symptom: "requires the same type for all operands and results"
// signature.context: ["scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) {
    %c0_i8 = arith.constant 0 : i8
    %c2_i8 = arith.constant 2 : i8
    %c1_i8 = arith.constant 1 : i8
    %c1 = arith.constant 1 : index
    scf.for %arg1 = %c0_i8 to %c2_i8 step %c1_i8  : i8 {
      %0 = arith.addi %arg0, %c1 : index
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
