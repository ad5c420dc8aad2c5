// regionfuzz: version=1 subject=pipeline seed=0
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f(%arg0: tensor<1x2xi8> {regionfuzz.value = dense<[[4, 2]]> : tensor<1x2xi8>}, %arg1: tensor<2x1xi8> {regionfuzz.value = dense<[[6], [-127]]> : tensor<2x1xi8>}, %arg2: tensor<1x1xi32> {regionfuzz.value = dense<9> : tensor<1x1xi32>}) -> tensor<1x1xi32> attributes {regionfuzz.environment = 4 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x2xi8>, tensor<2x1xi8>) outs(%arg2 : tensor<1x1xi32>) {
    ^bb0(%in: i8, %in_0: i8, %out: i32):
      %1 = arith.extui %in : i8 to i32
      %2 = arith.extui %in_0 : i8 to i32
      %3 = arith.muli %1, %2 : i32
      %4 = arith.addi %out, %3 : i32
      linalg.yield %4 : i32
    } -> tensor<1x1xi32>
    return %0 : tensor<1x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(linalg-specialize-generic-ops))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
