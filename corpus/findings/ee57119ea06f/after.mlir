"builtin.module"() ({
  "func.func"() <{function_type = (index) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: index):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1:2 = "affine.delinearize_index"(%arg0) <{static_basis = array<i64: 0>}> : (index) -> (index, index)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
