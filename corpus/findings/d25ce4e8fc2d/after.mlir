"builtin.module"() ({
  "func.func"() <{function_type = (i32, i1) -> i32, sym_name = "f1"}> ({
  ^bb0(%arg0: i32, %arg1: i1):
    "cf.br"(%arg0)[^bb1] : (i32) -> ()
  ^bb1:  // 2 preds: ^bb0, ^bb1
    "cf.cond_br"(%arg1)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb2:  // pred: ^bb1
    "func.return"(%arg0) : (i32) -> ()
  }) : () -> ()
}) : () -> ()
