// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1275943636
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f1(%arg0: tensor<2x2x2xi32> {regionfuzz.value = dense<[[[-562673755, 340563163], [1800906497, -2]], [[2147483647, 2147483647], [-2147483648, 1616334119]]]> : tensor<2x2x2xi32>}, %arg1: tensor<i32> {regionfuzz.value = dense<1532491529> : tensor<i32>}, %arg2: tensor<2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}, %arg3: index {regionfuzz.value = 0 : index}, %arg4: tensor<2x?x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}, %arg5: tensor<?x?x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}) -> tensor<2x?x2xi32> {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %inserted_slice = tensor.insert_slice %arg2 into %arg0[0, 0, %arg3] [2, 2, 2] [1, 1, 1] : tensor<2x2x2xi32> into tensor<2x2x2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg1, %arg5 : tensor<2x2x2xi32>, tensor<i32>, tensor<?x?x2xi32>) outs(%arg4 : tensor<2x?x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2x?x2xi32>
    return %0 : tensor<2x?x2xi32>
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
