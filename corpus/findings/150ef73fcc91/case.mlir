// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=2876638010
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0, d2, d1)>
module {
  func.func @f0(%arg0: memref<?x2x?xi16, strided<[27, 3, 1], offset: 3>> {regionfuzz.layout = strided<[27, 3, 1], offset: 3>, regionfuzz.value = dense<0> : tensor<5x2x3xi16>}, %arg1: vector<1x3x2xi16> {regionfuzz.value = dense<0> : tensor<1x3x2xi16>}) {
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg1, %arg0[%c0, %c0, %c0] {in_bounds = [true, true, true], permutation_map = #map} : vector<1x3x2xi16>, memref<?x2x?xi16, strided<[27, 3, 1], offset: 3>>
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
