#map = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<6x4xi32>, index, i32, index) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<6x4xi32>, %arg1: index, %arg2: i32, %arg3: index):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "memref.subview"(%arg0, %arg3, %0) <{operandSegmentSizes = array<i32: 1, 1, 0, 1>, static_offsets = array<i64: -9223372036854775808, 8>, static_sizes = array<i64: 1, 4>, static_strides = array<i64: 1, -9223372036854775808>}> : (memref<6x4xi32>, index, index) -> memref<1x4xi32, strided<[4, ?], offset: ?>>
    %2 = "memref.subview"(%1) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0, 1>, static_sizes = array<i64: 1, 2>, static_strides = array<i64: 1, 2>}> : (memref<1x4xi32, strided<[4, ?], offset: ?>>) -> memref<2xi32, strided<[?], offset: ?>>
    "affine.store"(%arg2, %2, %arg1) <{map = #map}> : (i32, memref<2xi32, strided<[?], offset: ?>>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
