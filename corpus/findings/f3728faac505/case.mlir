// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3975313693
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 + d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: tensor<2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}, %arg2: i32 {regionfuzz.value = 8 : i32}) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg3) = (%c0) to (%c2) step (%c1) {
      %cst = arith.constant dense<0> : tensor<2x2x4xi32>
      %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%cst, %arg0 : tensor<2x2x4xi32>, tensor<2xi32>) outs(%arg1 : tensor<2x2x2xi32>) {
      ^bb0(%in: i32, %in_0: i32, %out: i32):
        linalg.yield %arg2 : i32
      } -> tensor<2x2x2xi32>
      scf.reduce 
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
