#map = affine_map<() -> (0)>
#map1 = affine_map<() -> (2)>
"builtin.module"() ({
  "func.func"() <{function_type = (i1, index) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: i1, %arg1: index):
    %0 = "scf.if"(%arg0) ({
      "scf.yield"(%arg2) : (index) -> ()
    }, {
      "scf.yield"(%arg1) : (index) -> ()
    }) : (i1) -> index
    "affine.for"() <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map1}> ({
    ^bb0(%arg2: index):
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
