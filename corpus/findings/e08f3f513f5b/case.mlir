// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=2172158754
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2xf32> {regionfuzz.value = dense<2.500000e+00> : tensor<2xf32>}, %arg1: vector<4xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : tensor<4xf32>}, %arg2: vector<4xi1> {regionfuzz.value = dense<false> : tensor<4xi1>}, %arg3: vector<2x2x2xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf32>}) -> (tensor<2xf32>, vector<2x2x2xf32>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<-1.000000e+00> : vector<2x2xf32>
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg3, %cst, %arg3 : vector<2x2x2xf32>, vector<2x2xf32> into vector<2x2x2xf32>
    %1 = vector.mask %arg2 { vector.transfer_write %arg1, %arg0[%c0] : vector<4xf32>, tensor<2xf32> } : vector<4xi1> -> tensor<2xf32>
    return %1, %0 : tensor<2xf32>, vector<2x2x2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm{vector-contract-lowering=llvmintr})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
