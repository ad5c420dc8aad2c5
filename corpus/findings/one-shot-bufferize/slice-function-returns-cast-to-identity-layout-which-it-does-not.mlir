// regionfuzz-fault: version=1
// fault: A slice that a function returns is cast to the identity layout, which it does not have.

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=2431156244
// id: "a43fb7262e75"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map})"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result is undefined: shape or layout differs from the type"
// signature.context: ["option bufferize-function-boundaries","option function-boundary-type-conversion=identity-layout-map","tensor.extract_slice"]
module {
  func.func @f0(%arg0: tensor<1x2x2x1xf32> {regionfuzz.value = dense<[[[[1.000000e+00], [2.000000e+00]], [[3.000000e+00], [4.000000e+00]]]]> : tensor<1x2x2x1xf32>}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: index {regionfuzz.value = 2 : index}) -> tensor<?x?x?x?xf32> {
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, 0] [%c1, %arg2, %arg1, %c1] [1, 1, 1, 1] : tensor<1x2x2x1xf32> to tensor<?x?x?x?xf32>
    return %extracted_slice : tensor<?x?x?x?xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
