// regionfuzz-fault: version=1
// fault: A constant that a call returns is taken for writable.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1732192668
// id: "475d816ed0b1"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::getGlobalFor"
// source: "BufferUtils.cpp (MLIRBufferizationTransforms)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result is undefined: write to a constant"
// signature.context: ["option bufferize-function-boundaries","tensor.insert_slice"]
// signature.conditions: ["a call"]
module {
  func.func private @f0() -> tensor<2x1x1x1xf64> {
    %cst = arith.constant dense<1.000000e+00> : tensor<2x1x1x1xf64>
    return %cst : tensor<2x1x1x1xf64>
  }
  func.func @f1(%arg0: tensor<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}) {
    %c0 = arith.constant 0 : index
    %0 = call @f0() : () -> tensor<2x1x1x1xf64>
    %inserted_slice = tensor.insert_slice %arg0 into %0[%c0, 0, 0, 0] [2, 1, 1, 1] [1, 3, 2, 1] : tensor<2xf64> into tensor<2x1x1x1xf64>
    return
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
