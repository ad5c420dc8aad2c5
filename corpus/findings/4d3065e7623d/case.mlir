// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3745294484
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: tensor<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg2: tensor<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg3: i8 {regionfuzz.value = -1 : i8}, %arg4: i8 {regionfuzz.value = 8 : i8}) {
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c6 = arith.constant 6 : index
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2xi8>, tensor<2x2xi8>) outs(%arg2 : tensor<2x2xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg4 : i8
    } -> tensor<2x2xi8>
    scf.parallel (%arg5, %arg6) = (%c2, %c2) to (%c4, %c6) step (%c1, %c2) {
      %cst = arith.constant dense<false> : tensor<2x2xi1>
      %1 = linalg.select ins(%cst, %0, %0 : tensor<2x2xi1>, tensor<2x2xi8>, tensor<2x2xi8>) outs(%0 : tensor<2x2xi8>) -> tensor<2x2xi8>
      scf.reduce 
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
