"builtin.module"() ({
  "func.func"() <{function_type = (i8, memref<?xi8>) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: i8, %arg1: memref<?xi8>):
    %0 = "arith.constant"() <{value = -1 : index}> : () -> index
    %1:4 = "memref.extract_strided_metadata"(%arg1) : (memref<?xi8>) -> (memref<i8>, index, index, index)
    %2 = "memref.reinterpret_cast"(%1#0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: -1>, static_sizes = array<i64: 8>, static_strides = array<i64: 1>}> : (memref<i8>) -> memref<8xi8, strided<[1], offset: ?>>
    "memref.store"(%arg0, %2, %0) : (i8, memref<8xi8, strided<[1], offset: ?>>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
