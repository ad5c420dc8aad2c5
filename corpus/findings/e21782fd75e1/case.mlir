// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3547475545
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> ()>
module {
  func.func private @opaque1(i32)
  func.func @f3(%arg0: tensor<2x2x2x2x1xi32> {regionfuzz.value = dense<0> : tensor<2x2x2x2x1xi32>}, %arg1: tensor<2x1x2xi32> {regionfuzz.value = dense<0> : tensor<2x1x2xi32>}, %arg2: tensor<2x1x2x1x1xi32> {regionfuzz.value = dense<0> : tensor<2x1x2x1x1xi32>}, %arg3: i32 {regionfuzz.value = 1 : i32}) {
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    scf.for %arg4 = %c0 to %c5 step %c1 {
      %0 = linalg.pooling_ndhwc_sum {dilations = dense<1> : tensor<3xi64>, strides = dense<1> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x2x2x2x1xi32>, tensor<2x1x2xi32>) outs(%arg2 : tensor<2x1x2x1x1xi32>) -> tensor<2x1x2x1x1xi32>
      %cst = arith.constant dense<0> : tensor<2x1x2x1x1xi32>
      %cst_0 = arith.constant dense<0> : tensor<i32>
      %1 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction", "reduction", "reduction", "reduction"]} ins(%0, %cst : tensor<2x1x2x1x1xi32>, tensor<2x1x2x1x1xi32>) outs(%cst_0 : tensor<i32>) {
      ^bb0(%in: i32, %in_1: i32, %out: i32):
        %2 = arith.addi %out, %in : i32
        linalg.yield %2 : i32
      } -> tensor<i32>
      %extracted = tensor.extract %1[] : tensor<i32>
      func.call @opaque1(%extracted) : (i32) -> ()
    }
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
