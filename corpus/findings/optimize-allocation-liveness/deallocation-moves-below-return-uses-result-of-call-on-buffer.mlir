// regionfuzz-fault: version=1
// fault: A deallocation moves below a return that uses the result of a call on its buffer.

// -----
// regionfuzz: version=1 subject=mlir/optimize-allocation-liveness seed=683719368
// id: "cfe2e73897d5"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/optimize-allocation-liveness"
// pass: "optimize-allocation-liveness"
// pipeline: "builtin.module(func.func(optimize-allocation-liveness))"
// function: "OptimizeAllocationLiveness::runOnOperation"
// source: "OptimizeAllocationLiveness.cpp (MLIRBufferizationTransforms)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "optimize-allocation-liveness"
// signature.symptom: "must be the last operation in the parent block"
// signature.context: ["memref.alloc"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func private @f1(%arg0: memref<2xi8>) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    return %c1_i32 : i32
  }
  func.func @f2() -> i32 {
    %alloc = memref.alloc() : memref<2xi8>
    %0 = call @f1(%alloc) : (memref<2xi8>) -> i32
    memref.dealloc %alloc : memref<2xi8>
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(optimize-allocation-liveness))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
