// regionfuzz-fault: version=1
// fault: A cast in a function whose boundaries are bufferized crashes in the query for tensor semantics.

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3044568759
// id: "0b5244015152"
// kind: "crash"
// property: "survives"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// blame: "mlir::bufferization::detail::defaultHasTensorSemantics"
// function: "mlir::bufferization::detail::defaultHasTensorSemantics"
// source: "BufferizableOpInterface.cpp (MLIRBufferizationDialect)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.code: "mlir::bufferization::detail::defaultHasTensorSemantics"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::bufferization::runOneShotModuleBufferize"
// signature.context: ["option bufferize-function-boundaries","tensor.cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: memref<8xi32>, %arg2: tensor<2x1x3xf32>, %arg3: tensor<*xf32>) -> tensor<?x1x?xf32> {
    %cast = tensor.cast %arg3 : tensor<*xf32> to tensor<?x1x?xf32>
    return %cast : tensor<?x1x?xf32>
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
