// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1313056784
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (-d0 + 3)>
module {
  func.func @f3(%arg0: memref<4xi32>, %arg1: memref<4xi32>, %arg2: memref<4xi32>, %arg3: i32, %arg4: i32, %arg5: memref<4xi32>) {
    linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel"]} ins(%arg0, %arg5 : memref<4xi32>, memref<4xi32>) outs(%arg1, %arg2 : memref<4xi32>, memref<4xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32, %out_1: i32):
      linalg.yield %arg4, %arg3 : i32, i32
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
