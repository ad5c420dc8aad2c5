#set = affine_set<(d0)[s0] : (d0 + s0 - 6 >= 0)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: index, %arg1: index):
    %0 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    %1 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %2 = "arith.constant"() <{value = 3 : index}> : () -> index
    %3 = "scf.while"(%2) ({
    ^bb0(%arg3: index):
      "affine.if"(%arg1, %arg3) <{condition = #set}> ({
        "affine.yield"() : () -> ()
      }, {
        "affine.yield"() : () -> ()
      }) : (index, index) -> ()
      %4 = "arith.trunci"(%0) <{overflowFlags = #arith.overflow<none>}> : (i32) -> i1
      "scf.condition"(%4, %arg0) : (i1, index) -> ()
    }, {
    ^bb0(%arg2: index):
      "scf.yield"(%arg2) : (index) -> ()
    }) : (index) -> index
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
