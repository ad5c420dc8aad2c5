// regionfuzz-fault: version=1
// fault: A copying `alloc_tensor` in another memory space becomes an allocation with a dynamic layout.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3267977098
// id: "03cb0cc98871"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "symbol operand count does not equal memref symbol count: expected _, got _"
// signature.context: ["bufferization.alloc_tensor","option bufferize-function-boundaries"]
// signature.conditions: ["attribute memory_space"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xbf16>) -> tensor<2x2xbf16> {
    %0 = bufferization.alloc_tensor() copy(%arg0) {memory_space} : tensor<2x2xbf16>
    return %0 : tensor<2x2xbf16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
