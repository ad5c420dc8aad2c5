// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2820897942
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, tensor<2xf32>, tensor<2x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "f0"}> ({
  ^bb0(%arg0: index, %arg1: tensor<2xf32>, %arg2: tensor<2x?xf32>, %arg3: tensor<?x?xf32>):
    %0 = "index.constant"() <{value = 2 : index}> : () -> index
    %1 = "arith.minsi"(%arg0, %0) : (index, index) -> index
    %2 = "arith.maxsi"(%1, %0) : (index, index) -> index
    %3 = "tensor.extract_slice"(%arg1, %2) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: -9223372036854775808>, static_strides = array<i64: 1>}> : (tensor<2xf32>, index) -> tensor<?xf32>
    %4 = "linalg.generic"(%arg2, %3, %arg3) <{indexing_maps = [#map, #map1, #map2], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg4: f32, %arg5: f32, %arg6: f32):
      %5 = "arith.mulf"(%arg4, %arg5) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %6 = "arith.addf"(%arg6, %5) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%6) : (f32) -> ()
    }) : (tensor<2x?xf32>, tensor<?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%4) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
