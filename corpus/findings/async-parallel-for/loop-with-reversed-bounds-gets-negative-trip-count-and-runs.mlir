// regionfuzz-fault: version=1
// fault: A loop with reversed bounds gets a negative trip count, and runs.
// upstream: 225254 225370

// -----
// regionfuzz: version=1 subject=mlir/async-parallel-for seed=2404558082
// id: "c141581929f1"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/async-parallel-for"
// pass: "async-parallel-for"
// pipeline: "builtin.module(async-parallel-for)"
// blame: "AsyncParallelForRewrite"
// function: "createParallelComputeFunction"
// source: "AsyncParallelFor.cpp (MLIRAsyncTransforms)"
// firstDifference.before: "no op"
// firstDifference.expected: "0 in element 2"
// firstDifference.after: "`memref.store %arg10, %arg11[%arg12, %arg13] : memref<2x2xi32>`"
// firstDifference.actual: "1 in element 2"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "AsyncParallelForRewrite"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.parallel"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f0(%arg0: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}) {
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %idx2 = index.constant 2
    %idx-1 = index.constant -1
    scf.parallel (%arg2, %arg3) = (%idx0, %idx0) to (%idx2, %idx-1) step (%idx1, %idx1) {
      memref.store %arg1, %arg0[%arg2, %arg3] : memref<2x2xi32>
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(async-parallel-for)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/async-parallel-for seed=522264845
// id: "91e6c878f7d5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/async-parallel-for"
// pass: "async-parallel-for"
// pipeline: "builtin.module(async-parallel-for)"
// blame: "AsyncParallelForRewrite"
// function: "createParallelComputeFunction"
// source: "AsyncParallelFor.cpp (MLIRAsyncTransforms)"
// firstDifference.before: "`memref.store %arg2, %arg1[%arg3] : memref<2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`memref.store %arg6, %arg7[%7] : memref<2xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "AsyncParallelForRewrite"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["memref.store","scf.parallel"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 3 : index}, %arg1: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg2: i32 {regionfuzz.value = 0 : i32}) {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg3) = (%arg0) to (%c2) step (%c1) {
      memref.store %arg2, %arg1[%arg3] : memref<2xi32>
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(async-parallel-for)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
