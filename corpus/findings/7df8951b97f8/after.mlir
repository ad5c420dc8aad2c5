"builtin.module"() ({
  "func.func"() <{function_type = (index, i1, i1, index) -> index, sym_name = "f0"}> ({
  ^bb0(%arg0: index, %arg1: i1, %arg2: i1, %arg3: index):
    "cf.br"(%arg3)[^bb2] : (index) -> ()
  ^bb1:  // pred: ^bb1
    "cf.br"()[^bb1] : () -> ()
  ^bb2(%0: index):  // 2 preds: ^bb0, ^bb3
    "func.return"(%0) : (index) -> ()
  ^bb3:  // no predecessors
    "cf.br"()[^bb2] : () -> ()
  }) : () -> ()
}) : () -> ()
