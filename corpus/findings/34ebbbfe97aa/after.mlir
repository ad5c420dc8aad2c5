#map = affine_map<()[s0, s1, s2] -> (s1 - (s1 - s0) mod s2)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, i8, index) -> index, sym_name = "f0"}> ({
  ^bb0(%arg0: index, %arg1: i8, %arg2: index):
    %0 = "arith.constant"() <{value = 8 : i8}> : () -> i8
    %1 = "arith.constant"() <{value = 3 : i8}> : () -> i8
    %2 = "affine.apply"(%arg1, %0, %1) <{map = #map}> : (i8, i8, i8) -> index
    %3 = "arith.index_cast"(%2) : (index) -> i8
    %4 = "scf.for"(%arg1, %3, %1, %arg0) ({
    ^bb0(%arg5: i8, %arg6: index):
      "scf.yield"(%arg2) : (index) -> ()
    }) : (i8, i8, i8, index) -> index
    %5 = "scf.for"(%3, %0, %1, %4) ({
    ^bb0(%arg3: i8, %arg4: index):
      "scf.yield"(%arg2) : (index) -> ()
    }) : (i8, i8, i8, index) -> index
    "func.return"(%5) : (index) -> ()
  }) : () -> ()
}) : () -> ()
