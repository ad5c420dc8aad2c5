// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1024317993
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (-d0)>
module {
  func.func @f0(%arg0: memref<3xi32>, %arg1: i32, %arg2: memref<?xi32, strided<[2], offset: 2>>, %arg3: memref<?xi32, strided<[1]>>) {
    %c4 = arith.constant 4 : index
    %subview = memref.subview %arg0[2] [%c4] [1] : memref<3xi32> to memref<?xi32, strided<[1], offset: 2>>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel"]} ins(%subview, %arg3 : memref<?xi32, strided<[1], offset: 2>>, memref<?xi32, strided<[1]>>) outs(%arg2 : memref<?xi32, strided<[2], offset: 2>>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg1 : i32
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.split %0 after 1  {dimension = 0 : i64} : !transform.any_op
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
