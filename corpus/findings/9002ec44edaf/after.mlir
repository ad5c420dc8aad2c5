"builtin.module"() ({
  "func.func"() <{function_type = (index, index, i1, f64, f64, index, i1) -> (index, f64), sym_name = "f0"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: i1, %arg3: f64, %arg4: f64, %arg5: index, %arg6: i1):
    "cf.br"()[^bb1] : () -> ()
  ^bb1:  // 2 preds: ^bb0, ^bb1
    "cf.cond_br"(%arg2, %arg4, %arg4)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (i1, f64, f64) -> ()
  ^bb2(%0: f64):  // pred: ^bb1
    %1 = "scf.while"(%arg1) ({
    ^bb0(%arg8: index):
      "scf.condition"(%arg6, %arg8) : (i1, index) -> ()
    }, {
    ^bb0(%arg7: index):
      %2 = "arith.addi"(%arg5, %arg8) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      "scf.yield"(%2) : (index) -> ()
    }) : (index) -> index
    "func.return"(%1, %0) : (index, f64) -> ()
  }) : () -> ()
}) : () -> ()
