// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=482728227
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> ()>
module {
  func.func @f0(%arg0: i16 {regionfuzz.value = -1 : i16}, %arg1: tensor<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg2: tensor<i32> {regionfuzz.value = dense<0> : tensor<i32>}, %arg3: i32 {regionfuzz.value = -1 : i32}, %arg4: tensor<?x?xi16> {regionfuzz.value = dense<0> : tensor<2x2xi16>}) -> i16 {
    %c1_i16 = arith.constant 1 : i16
    %c7_i16 = arith.constant 7 : i16
    cf.br ^bb1(%c1_i16, %arg0 : i16, i16)
  ^bb1(%0: i16, %1: i16):  // 2 preds: ^bb0, ^bb2
    %2 = arith.cmpi slt, %0, %c7_i16 : i16
    cf.cond_br %2, ^bb2, ^bb3(%1 : i16)
  ^bb2:  // pred: ^bb1
    %3 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "reduction"]} ins(%arg1, %arg4 : tensor<2xi16>, tensor<?x?xi16>) outs(%arg2 : tensor<i32>) {
    ^bb0(%in: i16, %in_0: i16, %out: i32):
      %7 = arith.addi %out, %arg3 : i32
      linalg.yield %7 : i32
    } -> tensor<i32>
    %extracted = tensor.extract %3[] : tensor<i32>
    %4 = arith.trunci %extracted : i32 to i16
    %5 = arith.addi %0, %c1_i16 : i16
    cf.br ^bb1(%5, %4 : i16, i16)
  ^bb3(%6: i16):  // pred: ^bb1
    return %6 : i16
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
