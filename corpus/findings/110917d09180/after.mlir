"builtin.module"() ({
  "func.func"() <{function_type = (i1, i1) -> (), sym_name = "f1"}> ({
  ^bb0(%arg0: i1, %arg1: i1):
    %0 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    "scf.if"(%arg0) ({
      "scf.yield"() : () -> ()
    }, {
      "scf.yield"() : () -> ()
    }) : (i1) -> ()
    "func.return"() : () -> ()
  ^bb1:  // no predecessors
    "scf.yield"() : () -> ()
  }) : () -> ()
}) : () -> ()
