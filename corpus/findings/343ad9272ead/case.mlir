// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=4010457980
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 5.500000e+00 : f64}, %arg1: f64 {regionfuzz.value = 0x4170000010000000 : f64}, %arg2: tensor<?x?x?xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00]]]> : tensor<1x1x2xf64>}, %arg3: tensor<?x?x2xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00]]]> : tensor<1x1x2xf64>}, %arg4: tensor<?x?x?xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]], [[9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01]], [[1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]], [[1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01]], [[2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01]], [[2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01]], [[2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01]]]> : tensor<8x1x4xf64>}, %arg5: index {regionfuzz.value = 0 : index}, %arg6: index {regionfuzz.value = 1 : index}) -> f64 {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    cf.br ^bb1(%c0, %arg0 : index, f64)
  ^bb1(%0: index, %1: f64):  // 2 preds: ^bb0, ^bb2
    %2 = arith.cmpi sgt, %c2, %0 : index
    cf.cond_br %2, ^bb2, ^bb3(%1 : f64)
  ^bb2:  // pred: ^bb1
    %c1_0 = arith.constant 1 : index
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<?x?x?xf64>) outs(%arg3 : tensor<?x?x2xf64>) {
    ^bb0(%in: f64, %out: f64):
      %7 = arith.subf %out, %arg1 : f64
      linalg.yield %7 : f64
    } -> tensor<?x?x2xf64>
    %inserted_slice = tensor.insert_slice %3 into %arg4[%arg5, %arg5, %arg5] [%c1_0, %arg6, 2] [3, 1, 2] : tensor<?x?x2xf64> into tensor<?x?x?xf64>
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : tensor<4xf64>
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<f64>
    %4 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "reduction", "reduction"]} ins(%inserted_slice, %cst : tensor<?x?x?xf64>, tensor<4xf64>) outs(%cst_1 : tensor<f64>) {
    ^bb0(%in: f64, %in_2: f64, %out: f64):
      %7 = arith.addf %out, %in : f64
      linalg.yield %7 : f64
    } -> tensor<f64>
    %extracted = tensor.extract %4[] : tensor<f64>
    %5 = arith.addi %0, %c1 : index
    cf.br ^bb1(%5, %extracted : index, f64)
  ^bb3(%6: f64):  // pred: ^bb1
    return %6 : f64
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
