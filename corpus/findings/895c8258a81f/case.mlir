// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=2222612910
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<3xi32> {regionfuzz.value = dense<0> : tensor<3xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: tensor<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg3: tensor<3xi32> {regionfuzz.value = dense<0> : tensor<3xi32>}, %arg4: index {regionfuzz.value = 2 : index}, %arg5: index {regionfuzz.value = 1 : index}) -> index {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    cf.br ^bb1(%c4, %arg4 : index, index)
  ^bb1(%0: index, %1: index):  // 2 preds: ^bb0, ^bb3
    %2 = arith.cmpi sgt, %0, %c0 : index
    cf.cond_br %2, ^bb3, ^bb2(%1 : index)
  ^bb2(%3: index):  // pred: ^bb1
    return %3 : index
  ^bb3:  // pred: ^bb1
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<3xi32>) outs(%arg3 : tensor<3xi32>) {
    ^bb0(%in: i32, %out: i32):
      %8 = arith.addi %out, %arg1 : i32
      linalg.yield %8 : i32
    } -> tensor<3xi32>
    %inserted_slice = tensor.insert_slice %4 into %arg2[%arg5] [3] [1] : tensor<3xi32> into tensor<4xi32>
    %cst = arith.constant dense<0> : tensor<4xi32>
    %cst_0 = arith.constant dense<0> : tensor<i32>
    %5 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"]} ins(%inserted_slice, %cst : tensor<4xi32>, tensor<4xi32>) outs(%cst_0 : tensor<i32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<i32>
    %extracted = tensor.extract %5[] : tensor<i32>
    %6 = arith.index_cast %extracted : i32 to index
    %7 = arith.subi %0, %c1 : index
    cf.br ^bb1(%7, %6 : index, index)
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
