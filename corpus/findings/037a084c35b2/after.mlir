"builtin.module"() ({
  "func.func"() <{function_type = (memref<5xi8>) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<5xi8>):
    %0 = "memref.cast"(%arg0) : (memref<5xi8>) -> memref<?xi8, strided<[2]>>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
