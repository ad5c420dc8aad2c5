// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=2406173023
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f0(%arg0: memref<8xi8> {regionfuzz.value = dense<0> : tensor<8xi8>}, %arg1: vector<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg2: tensor<2x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2xi8>}, %arg3: vector<2x2xi1> {regionfuzz.value = dense<[[true, true], [false, true]]> : tensor<2x2xi1>}, %arg4: i8 {regionfuzz.value = 4 : i8}) {
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg5) = (%c0) to (%c5) step (%c1) {
      %c0_0 = arith.constant 0 : index
      %0 = vector.mask %arg3 { vector.transfer_write %arg1, %arg2[%c0_0, %c0, %c0] : vector<2x2xi8>, tensor<2x2x2xi8> } : vector<2x2xi1> -> tensor<2x2x2xi8>
      %cst = arith.constant dense<0> : tensor<2x2x2xi8>
      %cst_1 = arith.constant dense<0> : tensor<i8>
      %1 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction", "reduction"]} ins(%0, %cst : tensor<2x2x2xi8>, tensor<2x2x2xi8>) outs(%cst_1 : tensor<i8>) {
      ^bb0(%in: i8, %in_2: i8, %out: i8):
        linalg.yield %arg4 : i8
      } -> tensor<i8>
      %extracted = tensor.extract %1[] : tensor<i8>
      memref.store %extracted, %arg0[%arg5] : memref<8xi8>
      scf.reduce 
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
