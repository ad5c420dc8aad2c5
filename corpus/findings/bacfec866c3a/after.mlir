"builtin.module"() ({
  "func.func"() <{function_type = (memref<8xi8>, i1, index, i8) -> (), sym_name = "f3"}> ({
  ^bb0(%arg0: memref<8xi8>, %arg1: i1, %arg2: index, %arg3: i8):
    %0 = "arith.constant"() <{value = 10 : i8}> : () -> i8
    "scf.while"(%0) ({
    ^bb0(%arg4: i8):
      "scf.condition"(%arg1) : (i1) -> ()
    }, {
      "memref.store"(%arg4, %arg0, %arg2) : (i8, memref<8xi8>, index) -> ()
      "scf.yield"(%arg3) : (i8) -> ()
    }) : (i8) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
