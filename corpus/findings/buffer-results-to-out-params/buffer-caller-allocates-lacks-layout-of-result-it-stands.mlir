// regionfuzz-fault: version=1
// fault: The buffer that a caller allocates lacks the layout of the result that it stands for.

// -----
// regionfuzz: version=1 subject=mlir/buffer-results-to-out-params seed=1364449866
// id: "2ee804dc22cf"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/buffer-results-to-out-params"
// pass: "buffer-results-to-out-params"
// pipeline: "builtin.module(buffer-results-to-out-params{modify-public-functions})"
// function: "mlir::bufferization::promoteBufferResultsToOutParams"
// source: "BufferResultsToOutParams.cpp (MLIRBufferizationTransforms)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "buffer-results-to-out-params"
// signature.symptom: "operand type mismatch: expected operand type _, but provided _ for operand number _"
// signature.context: ["option modify-public-functions"]
// signature.conditions: ["a call"]
// signature.exact: true
module {
  func.func @f0() -> memref<12xi32, strided<[1]>> {
    %alloc = memref.alloc() {alignment = 1 : i64} : memref<3x4xi32>
    %collapse_shape = memref.collapse_shape %alloc [[0, 1]] : memref<3x4xi32> into memref<12xi32>
    %subview = memref.subview %collapse_shape[0] [12] [1] : memref<12xi32> to memref<12xi32, strided<[1]>>
    return %subview : memref<12xi32, strided<[1]>>
  }
  func.func @f2() {
    %0 = call @f0() : () -> memref<12xi32, strided<[1]>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-results-to-out-params{modify-public-functions})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
