// regionfuzz-fault: version=1
// fault: Empty dimensions give trip counts below zero, which multiply to a positive count.

// -----
// regionfuzz: version=1 subject=mlir/test-scf-parallel-loop-collapsing seed=3135933687
// id: "efda964238e0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-scf-parallel-loop-collapsing"
// pass: "test-scf-parallel-loop-collapsing"
// pipeline: "builtin.module(test-scf-parallel-loop-collapsing{collapsed-indices-0=0,2 collapsed-indices-1=1})"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "no op"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`memref.store %arg2, %arg0[%4, %arg4, %3] : memref<2x2x2xi32>`"
// firstDifference.actual: "3 in element 0"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-scf-parallel-loop-collapsing"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.parallel"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f0(%arg0: memref<2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}, %arg1: index {regionfuzz.value = -9223372036854775807 : index}, %arg2: i32 {regionfuzz.value = 3 : i32}) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg3, %arg4, %arg5) = (%c0, %c0, %c0) to (%arg1, %c2, %c2) step (%c1, %c1, %c1) {
      memref.store %arg2, %arg0[%arg3, %arg4, %arg5] : memref<2x2x2xi32>
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-scf-parallel-loop-collapsing{collapsed-indices-0=0,2 collapsed-indices-1=1})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-scf-parallel-loop-collapsing seed=14881725
// id: "35cc9feb6201"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-scf-parallel-loop-collapsing"
// pass: "test-scf-parallel-loop-collapsing"
// pipeline: "builtin.module(test-scf-parallel-loop-collapsing{collapsed-indices-0=0,1})"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "`memref.store %arg2, %arg1[%arg3, %arg4] : memref<2x2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`memref.store %arg2, %arg1[%5, %3] : memref<2x2xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 9
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-scf-parallel-loop-collapsing"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["memref.store","scf.parallel"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 9223372036854775807 : index}, %arg1: memref<2x2xi32> {regionfuzz.value = dense<[[5, -2], [5, 1308843460]]> : tensor<2x2xi32>}, %arg2: i32 {regionfuzz.value = 1212511249 : i32}) attributes {regionfuzz.environment = 13 : i64} {
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    scf.parallel (%arg3, %arg4) = (%arg0, %c0) to (%c5, %c4) step (%c1, %c1) {
      memref.store %arg2, %arg1[%arg3, %arg4] : memref<2x2xi32>
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-scf-parallel-loop-collapsing{collapsed-indices-0=0,1})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
