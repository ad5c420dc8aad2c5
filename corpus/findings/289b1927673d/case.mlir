// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=1595445727
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> ()>
#map1 = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<7x2xi8> {regionfuzz.value = dense<0> : tensor<7x2xi8>}, %arg1: tensor<i8> {regionfuzz.value = dense<-1> : tensor<i8>}, %arg2: tensor<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg3: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg4: i32 {regionfuzz.value = 1 : i32}, %arg5: index {regionfuzz.value = 0 : index}, %arg6: i32 {regionfuzz.value = 3 : i32}, %arg7: i8 {regionfuzz.value = 2 : i8}) {
    %c-3 = arith.constant -3 : index
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    scf.parallel (%arg8, %arg9) = (%c-3, %arg5) to (%c4, %c2) step (%c3, %c3) {
      %cst = arith.constant dense<0> : tensor<2xi8>
      %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map1, #map1], iterator_types = ["parallel"]} ins(%arg1, %arg2 : tensor<i8>, tensor<2xi8>) outs(%cst, %arg3 : tensor<2xi8>, tensor<2xi32>) {
      ^bb0(%in: i8, %in_2: i8, %out: i8, %out_3: i32):
        linalg.yield %arg7, %arg4 : i8, i32
      } -> (tensor<2xi8>, tensor<2xi32>)
      %cst_0 = arith.constant dense<0> : tensor<2xi32>
      %cst_1 = arith.constant dense<0> : tensor<i32>
      %1 = linalg.generic {indexing_maps = [#map1, #map1, #map], iterator_types = ["reduction"]} ins(%0#1, %cst_0 : tensor<2xi32>, tensor<2xi32>) outs(%cst_1 : tensor<i32>) {
      ^bb0(%in: i32, %in_2: i32, %out: i32):
        linalg.yield %arg6 : i32
      } -> tensor<i32>
      %extracted = tensor.extract %1[] : tensor<i32>
      %2 = arith.trunci %extracted : i32 to i8
      %3 = arith.addi %arg8, %c3 : index
      memref.store %2, %arg0[%3, %arg9] : memref<7x2xi8>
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
