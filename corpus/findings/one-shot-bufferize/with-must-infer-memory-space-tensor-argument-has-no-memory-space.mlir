// regionfuzz-fault: version=1
// fault: With `must-infer-memory-space`, a tensor argument has no memory space, and the pass crashes.

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=4098530358
// id: "93df108b42ed"
// kind: "crash"
// property: "survives"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries must-infer-memory-space=true})"
// blame: "mlir::bufferization::getMemRefTypeWithFullyDynamicLayout"
// function: "mlir::bufferization::getMemRefTypeWithFullyDynamicLayout"
// source: "BufferizableOpInterface.cpp (MLIRBufferizationDialect)"
// ops: 2
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.code: "mlir::bufferization::getMemRefTypeWithFullyDynamicLayout"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::bufferization::runOneShotModuleBufferize"
// signature.context: ["option bufferize-function-boundaries","option must-infer-memory-space=true"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xi8>) {
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries must-infer-memory-space=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1295389859
// id: "a0cd670b6f97"
// kind: "crash"
// property: "survives"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map must-infer-memory-space=true})"
// blame: "mlir::bufferization::getBufferType"
// function: "mlir::bufferization::getBufferType"
// source: "BufferizableOpInterface.cpp (MLIRBufferizationDialect)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.code: "mlir::bufferization::getBufferType"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::bufferization::runOneShotModuleBufferize"
// signature.context: ["option bufferize-function-boundaries","option function-boundary-type-conversion=identity-layout-map","option must-infer-memory-space=true","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: index, %arg2: index) -> tensor<?x?xi32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg2, %arg1] [1, 1] : tensor<2x2xi32> to tensor<?x?xi32>
    return %extracted_slice : tensor<?x?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map must-infer-memory-space=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
