// regionfuzz-fault: version=1
// fault: Fusing a producer that one consumer uses twice does not converge.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-elementwise-fusion-patterns seed=1873034749
// id: "b841309b3f64"
// kind: "hang"
// property: "terminates"
// subject: "mlir/test-linalg-elementwise-fusion-patterns"
// pass: "test-linalg-elementwise-fusion-patterns"
// pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{fuse-multiuse-producer}))"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-linalg-elementwise-fusion-patterns"
// signature.context: ["a structured op","option fuse-multiuse-producer"]
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi8>, %arg1: tensor<2x2xi8>, %arg2: tensor<2x?xi8>, %arg3: i8, %arg4: tensor<2x?xi8>) -> tensor<2x?xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg2 : tensor<2x2xi8>, tensor<2x?xi8>) outs(%arg1 : tensor<2x2xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %out : i8
    } -> tensor<2x2xi8>
    %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%0, %0 : tensor<2x2xi8>, tensor<2x2xi8>) outs(%arg4 : tensor<2x?xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg3 : i8
    } -> tensor<2x?xi8>
    return %1 : tensor<2x?xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{fuse-multiuse-producer}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
