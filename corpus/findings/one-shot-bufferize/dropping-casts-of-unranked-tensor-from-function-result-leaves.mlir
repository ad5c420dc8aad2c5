// regionfuzz-fault: version=1
// fault: Dropping the casts of an unranked tensor from a function's result leaves its callers with the wrong type.

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=2477846608
// id: "cc768aff6475"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "type of yield operand _ _ does not match the element type of the enclosing linalg.generic op _"
// signature.context: ["a structured op","option bufferize-function-boundaries","tensor.cast"]
// signature.conditions: ["a call"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func private @f0(%arg0: tensor<2xf64>) -> tensor<2xf64> {
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg0[0] [%c1] [1] : tensor<2xf64> to tensor<?xf64>
    %cast = tensor.cast %extracted_slice : tensor<?xf64> to tensor<*xf64>
    %cast_0 = tensor.cast %cast : tensor<*xf64> to tensor<2xf64>
    return %cast_0 : tensor<2xf64>
  }
  func.func @f1(%arg0: tensor<2xf64>, %arg1: tensor<f64>, %arg2: f64) {
    %0 = call @f0(%arg0) : (tensor<2xf64>) -> tensor<2xf64>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel"]} ins(%0, %arg1 : tensor<2xf64>, tensor<f64>) outs(%0 : tensor<2xf64>) {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      linalg.yield %arg2 : f64
    } -> tensor<2xf64>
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
