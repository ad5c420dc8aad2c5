// regionfuzz: version=1 subject=mlir/math-expand-ops seed=385909646
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 1.000000e+00 : f32}, %arg1: tensor<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg2: tensor<f32> {regionfuzz.value = dense<-2.500000e-01> : tensor<f32>}, %arg3: f32 {regionfuzz.value = 1.000000e+30 : f32}) -> tensor<2xf32> {
    %cst = arith.constant 9.999940e-41 : f32
    %0 = math.atanh %cst : f32
    %from_elements = tensor.from_elements %arg0, %arg0, %0, %0 : tensor<4xf32>
    %extracted_slice = tensor.extract_slice %from_elements[2] [2] [1] : tensor<4xf32> to tensor<2xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel"]} ins(%arg1, %arg2 : tensor<2xf32>, tensor<f32>) outs(%extracted_slice : tensor<2xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %2 = math.asinh %arg3 : f32
      %3 = arith.mulf %out, %2 : f32
      linalg.yield %3 : f32
    } -> tensor<2xf32>
    return %1 : tensor<2xf32>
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
