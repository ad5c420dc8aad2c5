// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2516793351
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<3x2xf32> {regionfuzz.value = dense<[[2.250000e+00, -0.000000e+00], [0.000000e+00, -1.000000e-30], [0x4B800000, -1.000000e+00]]> : tensor<3x2xf32>}, %arg1: tensor<3x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00]]> : tensor<3x2xf32>}) -> tensor<3x2xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<3x2xf32>) outs(%arg1 : tensor<3x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      %c4_i32 = arith.constant 4 : i32
      %1 = math.fpowi %in, %c4_i32 : f32, i32
      %2 = math.ceil %1 : f32
      linalg.yield %2 : f32
    } -> tensor<3x2xf32>
    return %0 : tensor<3x2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
