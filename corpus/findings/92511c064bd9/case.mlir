// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2336102216
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: memref<4x2xi16> {regionfuzz.value = dense<0> : tensor<4x2xi16>}, %arg1: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg2: memref<?x?xi16, strided<[2, 1], offset: 4>> {regionfuzz.layout = strided<[2, 1], offset: 4>, regionfuzz.value = dense<0> : tensor<4x2xi16>}) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %arg0 : memref<?x?xi16, strided<[2, 1], offset: 4>>, memref<4x2xi16>) outs(%arg1 : memref<2x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i16, %in_0: i16, %out: i32):
      %0 = arith.extsi %in : i16 to i32
      %1 = arith.extsi %in_0 : i16 to i32
      %2 = arith.muli %0, %1 : i32
      %3 = arith.addi %out, %2 : i32
      linalg.yield %3 : i32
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
