// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=4138137836
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> ()>
module {
  func.func @f0(%arg0: tensor<1x2x2x2xi32> {regionfuzz.value = dense<[[[[-1, 7], [-1083497295, 6]], [[943751257, 587303108], [955428813, 7]]]]> : tensor<1x2x2x2xi32>}, %arg1: tensor<1x2x1x2xi32> {regionfuzz.value = dense<[[[[5, -2147483647]], [[1124340241, 983028231]]]]> : tensor<1x2x1x2xi32>}, %arg2: tensor<1x1x2x1xi32> {regionfuzz.value = dense<[[[[255], [6]]]]> : tensor<1x1x2x1xi32>}, %arg3: memref<2xi64> {regionfuzz.value = dense<2> : tensor<2xi64>}) attributes {regionfuzz.environment = 1 : i64} {
    %c1_i32 = arith.constant 1 : i32
    %c5_i32 = arith.constant 5 : i32
    %c2_i32 = arith.constant 2 : i32
    %c0 = arith.constant 0 : index
    cf.br ^bb1(%c1_i32 : i32)
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb2
    %1 = arith.cmpi slt, %0, %c5_i32 : i32
    cf.cond_br %1, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %2 = linalg.mmt4d ins(%arg0, %arg1 : tensor<1x2x2x2xi32>, tensor<1x2x1x2xi32>) outs(%arg2 : tensor<1x1x2x1xi32>) -> tensor<1x1x2x1xi32>
    %cst = arith.constant dense<0> : tensor<1x1x2x1xi32>
    %cst_0 = arith.constant dense<0> : tensor<i32>
    %3 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction", "reduction", "reduction"]} ins(%2, %cst : tensor<1x1x2x1xi32>, tensor<1x1x2x1xi32>) outs(%cst_0 : tensor<i32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<i32>
    %extracted = tensor.extract %3[] : tensor<i32>
    %4 = arith.extsi %extracted : i32 to i64
    memref.store %4, %arg3[%c0] : memref<2xi64>
    %5 = arith.addi %0, %c2_i32 : i32
    cf.br ^bb1(%5 : i32)
  ^bb3:  // pred: ^bb1
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
