#map = affine_map<(d0) -> (d0 + 3)>
#map1 = affine_map<(d0) -> (d0 * 4 + 3)>
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f0"}> ({
    %0 = "arith.constant"() <{value = 3 : index}> : () -> index
    %1 = "arith.constant"() <{value = 17 : index}> : () -> index
    %2 = "index.constant"() <{value = 4 : index}> : () -> index
    %3 = "index.constant"() <{value = 1 : index}> : () -> index
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 4 : index}> : () -> index
    %6 = "arith.constant"() <{value = 1 : index}> : () -> index
    %7 = "arith.constant"() <{value = 0 : index}> : () -> index
    %8 = "arith.constant"() <{value = 0 : index}> : () -> index
    %9 = "arith.constant"() <{value = 1 : index}> : () -> index
    %10 = "arith.constant"() <{value = 0 : index}> : () -> index
    "scf.for"(%4, %10, %6) ({
    ^bb0(%arg0: index):
      %11:2 = "affine.delinearize_index"(%arg0) <{static_basis = array<i64: 4, 0>}> : (index) -> (index, index)
      %12 = "affine.apply"(%11#1) <{map = #map}> : (index) -> index
      %13 = "affine.apply"(%11#0) <{map = #map1}> : (index) -> index
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
