#map = affine_map<()[s0, s1] -> (s0 ceildiv s1)>
#map1 = affine_map<(d0)[s0] -> (d0 * s0)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, i32) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: i32):
    %0 = "arith.constant"() <{value = 3 : i32}> : () -> i32
    %1 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.subi"(%0, %arg2) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %5 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    %6 = "affine.apply"(%arg1, %arg0) <{map = #map}> : (index, index) -> index
    %7 = "arith.constant"() <{value = 0 : index}> : () -> index
    %8 = "arith.constant"() <{value = 1 : index}> : () -> index
    %9 = "arith.muli"(%3, %6) <{overflowFlags = #arith.overflow<none>}> : (i32, index) -> i32
    "scf.for"(%4, %9, %5) ({
    ^bb0(%arg3: i32):
      %10 = "arith.remsi"(%arg3, %6) : (i32, index) -> i32
      %11 = "arith.divsi"(%arg3, %6) : (i32, index) -> i32
      %12 = "affine.apply"(%10, %arg0) <{map = #map1}> : (i32, index) -> index
      %13 = "arith.addi"(%11, %arg2) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "scf.yield"() : () -> ()
    }) : (i32, i32, i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
