// regionfuzz-fault: version=1
// fault: Unrolling an `scf.for` with reversed bounds runs its epilogue.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2264930861
// id: "43b01e576071"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll"
// function: "mlir::loopUnrollByFactor"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "no op"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`memref.store %arg1, %arg0[%c0] : memref<2xindex>`"
// firstDifference.actual: "1 in element 0"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f0(%arg0: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: index {regionfuzz.value = 7 : index}, %arg3: index {regionfuzz.value = 0 : index}) {
    %idx2 = index.constant 2
    %c0 = arith.constant 0 : index
    scf.for %arg4 = %arg2 to %arg3 step %idx2 {
      memref.store %arg1, %arg0[%c0] : memref<2xindex>
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll %0 {factor = 2 : i64} : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3643720583
// id: "615a2ddb6d43"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll"
// function: "mlir::loopUnrollByFactor"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "the entry"
// firstDifference.expected: "no further call"
// firstDifference.after: "`func.call @observe() : () -> ()`"
// firstDifference.actual: "@observe()"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["an empty loop","attribute unsignedCmp"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 2 : i32}) {
    %c-1_i32 = arith.constant -1 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for unsigned %arg1 = %c-1_i32 to %arg0 step %c1_i32  : i32 {
      func.call @observe() : () -> ()
    } {regionfuzz.target}
    return
  }
  func.func private @observe()
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll %0 {factor = 2 : i64} : !transform.any_op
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
