// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=3305316728
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg1: tensor<f64> {regionfuzz.value = dense<-5.000000e-01> : tensor<f64>}, %arg2: tensor<f64> {regionfuzz.value = dense<5.000000e+00> : tensor<f64>}, %arg3: memref<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg4: f64 {regionfuzz.value = 3.000000e+00 : f64}, %arg5: f64 {regionfuzz.value = 3.000000e+00 : f64}) {
    affine.for %arg6 = 2 to 10 step 2 {
      %cst = arith.constant dense<0.000000e+00> : tensor<f64>
      %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map1, #map1], iterator_types = ["reduction"]} ins(%arg0, %arg1 : tensor<2xf64>, tensor<f64>) outs(%arg2, %cst : tensor<f64>, tensor<f64>) {
      ^bb0(%in: f64, %in_0: f64, %out: f64, %out_1: f64):
        %1 = arith.addf %out, %arg5 : f64
        linalg.yield %1, %arg4 : f64, f64
      } -> (tensor<f64>, tensor<f64>)
      %extracted = tensor.extract %0#0[] : tensor<f64>
      affine.store %extracted, %arg3[0] : memref<2xf64>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
