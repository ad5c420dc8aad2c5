// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=2477846608
// RUN: mlir-opt --run-reproducer %s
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
