"builtin.module"() ({
  "func.func"() <{function_type = (memref<5x5xi32>) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<5x5xi32>):
    %0 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<?xi32, strided<[1]>>
    %1:6 = "memref.extract_strided_metadata"(%2) : (memref<5x?xi32>) -> (memref<i32>, index, index, index, index, index)
    %2 = "memref.reinterpret_cast"(%0, %1#3, %1#4) <{operandSegmentSizes = array<i32: 1, 0, 1, 1>, static_offsets = array<i64: 0>, static_sizes = array<i64: 5, -9223372036854775808>, static_strides = array<i64: -9223372036854775808, 1>}> : (memref<?xi32, strided<[1]>>, index, index) -> memref<5x?xi32>
    "memref.copy"(%2, %arg0) : (memref<5x?xi32>, memref<5x5xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
