// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2691217137
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<1x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00]]> : tensor<1x2xf32>}, %arg1: tensor<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg2: tensor<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg3: index {regionfuzz.value = 0 : index}, %arg4: f32 {regionfuzz.value = -1.000000e+00 : f32}) -> tensor<1x2xf32> {
    %0 = scf.forall (%arg5) in (1) shared_outs(%arg6 = %arg0) -> (tensor<1x2xf32>) {
      %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg2, %arg2 : tensor<2xf32>, tensor<2xf32>) outs(%arg1 : tensor<2xf32>) {
      ^bb0(%in: f32, %in_0: f32, %out: f32):
        %2 = math.powf %arg4, %in_0 : f32
        linalg.yield %2 : f32
      } -> tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %1 into %arg6[0, %arg3] [1, 2] [1, 1] : tensor<2xf32> into tensor<1x2xf32>
      }
    }
    return %0 : tensor<1x2xf32>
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
