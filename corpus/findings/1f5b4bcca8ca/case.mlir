// regionfuzz: version=1 subject=mlir/test-linalg-decompose-ops seed=522264845
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 8 : i32}, %arg1: tensor<2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}, %arg2: tensor<2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}) -> tensor<2x2x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : tensor<2x2x2xi32>) outs(%arg2 : tensor<2x2x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      %1 = arith.addi %in, %arg0 : i32
      %2 = arith.addi %out, %1 : i32
      linalg.yield %2 : i32
    } -> tensor<2x2x2xi32>
    return %0 : tensor<2x2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-decompose-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
