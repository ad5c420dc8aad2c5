#map = affine_map<() -> ()>
#map1 = affine_map<() -> (3)>
#map2 = affine_map<() -> (0)>
#map3 = affine_map<() -> (-1)>
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f1"}> ({
    "cf.br"()[^bb1] : () -> ()
  ^bb1:  // 2 preds: ^bb0, ^bb1
    "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map3}> ({
    ^bb0(%arg0: index):
      "affine.for"() <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 0>, step = 3 : index, upperBoundMap = #map1}> ({
      ^bb0(%arg1: index):
        "func.call"() <{callee = @effect}> : () -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "cf.br"()[^bb1] : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "effect", sym_visibility = "private"}> ({
  }) : () -> ()
}) : () -> ()
