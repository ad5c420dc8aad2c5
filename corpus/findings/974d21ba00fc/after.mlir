"builtin.module"() ({
  "func.func"() <{function_type = (memref<4x4xf64>, index) -> memref<1x2xf64, strided<[8, 2], offset: ?>>, sym_name = "f0"}> ({
  ^bb0(%arg0: memref<4x4xf64>, %arg1: index):
    %0 = "memref.subview"(%arg0, %arg1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>, static_offsets = array<i64: 4, -9223372036854775808>, static_sizes = array<i64: 1, 2>, static_strides = array<i64: 2, 2>}> : (memref<4x4xf64>, index) -> memref<1x2xf64, strided<[8, 2], offset: ?>>
    "func.return"(%0) : (memref<1x2xf64, strided<[8, 2], offset: ?>>) -> ()
  }) : () -> ()
}) : () -> ()
