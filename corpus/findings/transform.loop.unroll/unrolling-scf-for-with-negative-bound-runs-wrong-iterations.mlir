// regionfuzz-fault: version=1
// fault: Unrolling an `scf.for` with a negative bound runs the wrong iterations.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2404558082
// id: "5b1e66944f4d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll"
// function: "mlir::generateUnrolledLoop"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "`%1 = memref.load %arg0[%idx0] : memref<2xindex>`"
// firstDifference.expected: "-35"
// firstDifference.after: "`%12 = memref.load %arg0[%idx0] : memref<2xindex>`"
// firstDifference.actual: "-36"
// ops: 20
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg1: index {regionfuzz.value = 1 : index}) {
    %idx0 = index.constant 0
    %c20 = arith.constant 20 : index
    %c2 = arith.constant 2 : index
    %c-3 = arith.constant -3 : index
    %c2_0 = arith.constant 2 : index
    scf.for %arg2 = %idx0 to %c20 step %c2 {
      %0 = arith.addi %arg2, %c-3 : index
      scf.for %arg3 = %idx0 to %0 step %c2_0 {
        %1 = memref.load %arg0[%idx0] : memref<2xindex>
        %2 = arith.subi %1, %arg1 : index
        memref.store %2, %arg0[%idx0] : memref<2xindex>
      } {regionfuzz.target}
    }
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2177668984
// id: "155a809477a5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll"
// function: "mlir::generateUnrolledLoop"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "`memref.store %arg1, %arg0[%c0] : memref<2xindex>`"
// firstDifference.expected: "-2 in element 0"
// firstDifference.after: "no op"
// firstDifference.actual: "0 in element 0"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg1: index {regionfuzz.value = -2 : index}) {
    %c-1317624576693539401 = arith.constant -1317624576693539401 : index
    %c5113435562119037309 = arith.constant 5113435562119037309 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %c0 = arith.constant 0 : index
    scf.for %arg2 = %c-1317624576693539401 to %c5113435562119037309 step %c5270498306774157604 {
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3743971410
// id: "bf832ac9baf2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll"
// function: "mlir::generateUnrolledLoop"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "argument 1 of 'scf.for'"
// firstDifference.expected: "4"
// firstDifference.after: "`%1 = arith.addi %0, %arg1 : index`"
// firstDifference.actual: "6"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["a large number","attribute unsignedCmp"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 2 : index}, %arg1: index {regionfuzz.value = 2 : index}) -> index {
    %c9223372036854775805 = arith.constant 9223372036854775805 : index
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %c2 = arith.constant 2 : index
    %0 = scf.for unsigned %arg2 = %c9223372036854775805 to %c-9223372036854775807 step %c2 iter_args(%arg3 = %arg0) -> (index) {
      %1 = arith.addi %arg3, %arg1 : index
      scf.yield %1 : index
    } {regionfuzz.target}
    return %0 : index
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll %0 {factor = 4 : i64} : !transform.any_op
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
