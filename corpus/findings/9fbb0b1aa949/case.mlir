// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=2953297592
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: memref<7x1xi32> {regionfuzz.value = dense<0> : tensor<7x1xi32>}, %arg1: index {regionfuzz.value = 5 : index}, %arg2: vector<2xi32> {regionfuzz.value = dense<[1, 2]> : tensor<2xi32>}) {
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg2, %arg0[%arg1, %c0] {permutation_map = #map} : vector<2xi32>, memref<7x1xi32>
    return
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
