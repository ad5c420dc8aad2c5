"builtin.module"() ({
  "func.func"() <{function_type = () -> memref<4xi32>, sym_name = "f1"}> ({
    %0 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4xi32>
    "func.return"(%0) : (memref<4xi32>) -> ()
    "memref.dealloc"(%0) : (memref<4xi32>) -> ()
  }) : () -> ()
}) : () -> ()
