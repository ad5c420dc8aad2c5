// regionfuzz: version=1 subject=mlir/convert-arith-to-llvm seed=2906524395
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f1(%arg0: tensor<1x2xi8>, %arg1: tensor<2x2xi8>, %arg2: tensor<1x2xf32>) {
    %0 = linalg.matmul indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg1 : tensor<1x2xi8>, tensor<2x2xi8>) outs(%arg2 : tensor<1x2xf32>) -> tensor<1x2xf32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
