// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3376183142
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d1, d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d0)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f0(%arg0: tensor<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg1: tensor<1xi32> {regionfuzz.value = dense<2147483647> : tensor<1xi32>}, %arg2: memref<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg3: tensor<2x3x2xi32> {regionfuzz.value = dense<0> : tensor<2x3x2xi32>}, %arg4: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg5: index {regionfuzz.value = 2 : index}, %arg6: i32 {regionfuzz.value = 1 : i32}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %from_elements = tensor.from_elements %c1, %arg5, %arg5 : tensor<3xindex>
    %reshape = tensor.reshape %arg0(%from_elements) : (tensor<4xi32>, tensor<3xindex>) -> tensor<1x2x2xi32>
    %0 = linalg.pooling_nwc_sum {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%reshape, %arg1 : tensor<1x2x2xi32>, tensor<1xi32>) outs(%reshape : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape : tensor<1x2x2xi32>) outs(%arg4 : tensor<2x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2x2xi32>
    %inserted_slice = tensor.insert_slice %1 into %arg3[0, 1, %c0] [2, 1, 2] [1, 2, 1] : tensor<2x2xi32> into tensor<2x3x2xi32>
    %cst = arith.constant dense<0> : tensor<2x3x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<i32>
    %2 = linalg.generic {indexing_maps = [#map2, #map2, #map3], iterator_types = ["reduction", "reduction", "reduction"]} ins(%inserted_slice, %cst : tensor<2x3x2xi32>, tensor<2x3x2xi32>) outs(%cst_0 : tensor<i32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      %3 = arith.addi %out, %in : i32
      linalg.yield %3 : i32
    } -> tensor<i32>
    %extracted = tensor.extract %2[] : tensor<i32>
    memref.store %extracted, %arg2[%c0] : memref<4xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 {memcpy_op = "linalg.copy"} : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
