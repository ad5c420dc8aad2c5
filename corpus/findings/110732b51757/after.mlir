#map = affine_map<() -> (1)>
"builtin.module"() ({
  "func.func"() <{function_type = (i16, memref<2xi16, strided<[1], offset: ?>>) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: i16, %arg1: memref<2xi16, strided<[1], offset: ?>>):
    %0 = "memref.subview"(%arg1) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>}> : (memref<2xi16, strided<[1], offset: ?>>) -> memref<2xi16, strided<[?], offset: ?>>
    "affine.store"(%arg0, %0) <{map = #map}> : (i16, memref<2xi16, strided<[?], offset: ?>>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
