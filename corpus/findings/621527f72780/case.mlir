// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=2712462564
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}, %arg1: vector<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg2: index {regionfuzz.value = 4 : index}, %arg3: tensor<?x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}) -> tensor<?x2xf64> {
    %0 = vector.transfer_write %arg1, %arg3[%arg2, %arg0] {permutation_map = #map} : vector<2xf64>, tensor<?x2xf64>
    return %0 : tensor<?x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
