"builtin.module"() ({
  "func.func"() <{function_type = (memref<7xi32>) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<7xi32>):
    %0 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<5xi32>
    "memref.copy"(%arg0, %0) : (memref<7xi32>, memref<5xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
