// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2691217137
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg1: index {regionfuzz.value = 0 : index}) -> tensor<1x2xf32> {
    %cst = arith.constant dense<0.000000e+00> : tensor<1x2xf32>
    %0 = scf.forall (%arg2) in (1) shared_outs(%arg3 = %cst) -> (tensor<1x2xf32>) {
      %cst_0 = arith.constant dense<0.000000e+00> : tensor<2xf32>
      %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%cst_0, %cst_0 : tensor<2xf32>, tensor<2xf32>) outs(%arg0 : tensor<2xf32>) {
      ^bb0(%in: f32, %in_1: f32, %out: f32):
        %2 = math.powf %in, %in_1 : f32
        linalg.yield %2 : f32
      } -> tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %1 into %arg3[0, %arg1] [1, 2] [1, 1] : tensor<2xf32> into tensor<1x2xf32>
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
