#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<() -> (5)>
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, i1, index) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i1, %arg3: index):
    %0 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    "scf.if"(%arg2) ({
      "scf.yield"() : () -> ()
    }, {
      %2 = "arith.shrsi"(%arg5, %0) : (i32, i32) -> i32
      "scf.yield"() : () -> ()
    }) : (i1) -> ()
    %1 = "affine.for"(%arg3, %arg1) <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 1, 0, 1>, step = 2 : index, upperBoundMap = #map1}> ({
    ^bb0(%arg4: index, %arg5: i32):
      "affine.yield"(%arg0) : (i32) -> ()
    }) : (index, i32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
