// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=4187906266
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
module {
  func.func @f0(%arg0: vector<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}, %arg1: memref<2x1x2xf64> {regionfuzz.value = dense<[[[0x7FF0000000000000, -1.000000e+00]], [[-0.000000e+00, 0.000000e+00]]]> : tensor<2x1x2xf64>}, %arg2: vector<2x2xi1> {regionfuzz.value = dense<false> : tensor<2x2xi1>}) {
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg0, %arg1[%c0, %c0, %c0], %arg2 {in_bounds = [true, true], permutation_map = #map} : vector<2x2xf64>, memref<2x1x2xf64>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{target-rank=0})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
