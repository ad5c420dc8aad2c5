// regionfuzz: version=1 subject=mlir/arith-emulate-wide-int seed=76924147
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index {regionfuzz.value = -2 : index}, %arg1: tensor<1xf32> {regionfuzz.value = dense<3.000000e+00> : tensor<1xf32>}) -> tensor<1xf32> {
    %cst = arith.constant dense<6.000000e+00> : tensor<1xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg1, %cst : tensor<1xf32>, tensor<1xf32>) outs(%arg1 : tensor<1xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.index_castui %arg0 : index to i64
      %2 = arith.sitofp %1 : i64 to f32
      linalg.yield %2 : f32
    } -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
