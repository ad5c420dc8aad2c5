// regionfuzz-fault: version=1
// fault: A cast is dropped from a function's result, and the ops in its caller keep the static sizes.

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=2739714771
// id: "06cc9e0e8519"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "collapsed dim _ must be dynamic if and only if reassociation group is dynamic"
// signature.context: ["option bufferize-function-boundaries","tensor.cast","tensor.expand_shape"]
// signature.conditions: ["a call"]
// signature.exact: true
module {
  func.func private @f1(%arg0: tensor<1x1x1xi32>) -> tensor<1x1x1xi32> {
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [%c1, %c1, 1] [1, 1, 1] : tensor<1x1x1xi32> to tensor<?x?x1xi32>
    %cast = tensor.cast %extracted_slice : tensor<?x?x1xi32> to tensor<1x1x1xi32>
    return %cast : tensor<1x1x1xi32>
  }
  func.func @f2() {
    %cst = arith.constant dense<4> : tensor<1x1x1xi32>
    %0 = call @f1(%cst) : (tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
    %expanded = tensor.expand_shape %0 [[0], [1], [2, 3]] output_shape [1, 1, 1, 1] : tensor<1x1x1xi32> into tensor<1x1x1x1xi32>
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

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=4209150187
// id: "50ef95e034da"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "bufferizeDestinationStyleOpInterface"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "input dim _ should match init dim _. input: _, init: _"
// signature.context: ["a structured op","option bufferize-function-boundaries","tensor.cast"]
// signature.conditions: ["a call"]
// signature.exact: true
module {
  func.func private @f0(%arg0: tensor<1x2x2xi32>) -> tensor<1x2x2xi32> {
    %cast = tensor.cast %arg0 : tensor<1x2x2xi32> to tensor<?x?x?xi32>
    %cast_0 = tensor.cast %cast : tensor<?x?x?xi32> to tensor<1x2x2xi32>
    return %cast_0 : tensor<1x2x2xi32>
  }
  func.func @f1(%arg0: tensor<1x2x2xi32>, %arg1: tensor<1x1x2x2x?xi32>) -> tensor<1x1x2x2x?xi32> {
    %0 = call @f0(%arg0) : (tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
    %broadcasted = linalg.broadcast ins(%0 : tensor<1x2x2xi32>) outs(%arg1 : tensor<1x1x2x2x?xi32>) dimensions = [0, 4]
    return %broadcasted : tensor<1x1x2x2x?xi32>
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
