// regionfuzz: version=1 subject=mlir/test-linalg-pad-fusion seed=4054038808
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x2x2xi8>, %arg1: tensor<?x?x2xi8>, %arg2: i8) -> tensor<?x?x?xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x2x2xi8>) outs(%arg1 : tensor<?x?x2xi8>) {
    ^bb0(%in: i8, %out: i8):
      linalg.yield %arg2 : i8
    } -> tensor<?x?x2xi8>
    %c0 = arith.constant 0 : index
    %c5_i8 = arith.constant 5 : i8
    %padded = tensor.pad %0 low[2, 0, %c0] high[0, 0, 0] {
    ^bb0(%arg3: index, %arg4: index, %arg5: index):
      tensor.yield %c5_i8 : i8
    } : tensor<?x?x2xi8> to tensor<?x?x?xi8>
    return %padded : tensor<?x?x?xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-pad-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
