// regionfuzz: version=1 subject=mlir/test-math-algebraic-simplification seed=1004880778
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x?x2xf32> {regionfuzz.value = dense<[[[0xFF800000, 0x4B800000], [0.000000e+00, 0.000000e+00], [1.000000e-01, 0x7F800000], [1.000000e+30, 0x4B800000]], [[0x4B800000, 1.000000e-01], [0xFF800000, 1.000000e+30], [2.750000e+00, 0x4B800000], [-1.000000e-30, 0.000000e+00]]]> : tensor<2x4x2xf32>}, %arg1: tensor<2x?x?xf32> {regionfuzz.value = dense<[[[0x7F800000, -0.000000e+00], [4.500000e+00, 1.000000e+30], [1.000000e+30, 0x4B800000], [1.000000e+30, 5.500000e+00]], [[0x4B800000, 1.000000e+30], [0x7FC00000, 1.000000e+30], [0x4B800000, 5.000000e-01], [0x4B800000, 1.000000e+30]]]> : tensor<2x4x2xf32>}) -> tensor<2x?x2xf32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : tensor<2x?x?xf32>) outs(%arg0 : tensor<2x?x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      %cst = arith.constant -5.000000e-01 : f32
      %1 = math.powf %in, %cst : f32
      linalg.yield %1 : f32
    } -> tensor<2x?x2xf32>
    return %0 : tensor<2x?x2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-math-algebraic-simplification)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
