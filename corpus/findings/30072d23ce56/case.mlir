// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1717027342
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, -d1 + 5)>
module {
  func.func @f0(%arg0: memref<2x6xi16>, %arg1: i32, %arg2: i16, %arg3: memref<2x6xi32>, %arg4: memref<2x6xi16>, %arg5: memref<?x?xi16, strided<[8, 1], offset: 2>>, %arg6: index) {
    %c6 = arith.constant 6 : index
    %subview = memref.subview %arg0[0, 0] [%arg6, %c6] [1, 1] : memref<2x6xi16> to memref<?x?xi16, strided<[6, 1]>>
    linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%subview, %arg5 : memref<?x?xi16, strided<[6, 1]>>, memref<?x?xi16, strided<[8, 1], offset: 2>>) outs(%arg4, %arg3 : memref<2x6xi16>, memref<2x6xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i16, %in_0: i16, %out: i16, %out_1: i32):
      linalg.yield %arg2, %arg1 : i16, i32
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.scalarize %0 : (!transform.any_op) -> !transform.any_op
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
