// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3467355558
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: memref<?x2xi32, strided<[2, 1], offset: 2>> {regionfuzz.layout = strided<[2, 1], offset: 2>, regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: memref<?x?xi32, strided<[7, 1], offset: 14>> {regionfuzz.layout = strided<[7, 1], offset: 14>, regionfuzz.value = dense<0> : tensor<2x6xi32>}, %arg2: memref<?x?xi32, strided<[4, 1], offset: 2>> {regionfuzz.layout = strided<[4, 1], offset: 2>, regionfuzz.value = dense<0> : tensor<6x2xi32>}) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg2 : memref<?x2xi32, strided<[2, 1], offset: 2>>, memref<?x?xi32, strided<[4, 1], offset: 2>>) outs(%arg1 : memref<?x?xi32, strided<[7, 1], offset: 14>>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %0 = arith.muli %in, %in_0 : i32
      %1 = arith.addi %out, %0 : i32
      linalg.yield %1 : i32
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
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
