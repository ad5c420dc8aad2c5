#map = affine_map<() -> (0)>
#map1 = affine_map<() -> (4)>
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i1) -> (), sym_name = "f2"}> ({
  ^bb0(%arg0: i32, %arg1: i1):
    "scf.if"(%arg1) ({
      %3:4 = "affine.for"(%arg0, %arg0, %arg0, %arg0) <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 4>, step = 1 : index, upperBoundMap = #map1}> ({
      ^bb0(%arg14: index, %arg15: i32, %arg16: i32, %arg17: i32, %arg18: i32):
        "affine.yield"(%arg15, %arg16, %arg17, %arg18) : (i32, i32, i32, i32) -> ()
      }) : (i32, i32, i32, i32) -> (i32, i32, i32, i32)
      "scf.yield"() : () -> ()
    }, {
      "scf.yield"() : () -> ()
    }) : (i1) -> ()
    "scf.if"(%arg1) ({
      %2:4 = "affine.for"(%arg0, %arg0, %arg0, %arg0) <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 4>, step = 1 : index, upperBoundMap = #map1}> ({
      ^bb0(%arg10: index, %arg11: i32, %arg12: i32, %arg13: i32):
        "affine.yield"(%arg16, %arg16, %arg12, %arg13) : (i32, i32, i32, i32) -> ()
      }) : (i32, i32, i32, i32) -> (i32, i32, i32, i32)
      "scf.yield"() : () -> ()
    }, {
      "scf.yield"() : () -> ()
    }) : (i1) -> ()
    "scf.if"(%arg1) ({
      %1:4 = "affine.for"(%arg0, %arg0, %arg0, %arg0) <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 4>, step = 1 : index, upperBoundMap = #map1}> ({
      ^bb0(%arg6: index, %arg7: i32, %arg8: i32, %arg9: i32):
        "affine.yield"(%arg17, %arg17, %arg17, %arg9) : (i32, i32, i32, i32) -> ()
      }) : (i32, i32, i32, i32) -> (i32, i32, i32, i32)
      "scf.yield"() : () -> ()
    }, {
      "scf.yield"() : () -> ()
    }) : (i1) -> ()
    "scf.if"(%arg1) ({
      %0:4 = "affine.for"(%arg0, %arg0, %arg0, %arg0) <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 4>, step = 1 : index, upperBoundMap = #map1}> ({
      ^bb0(%arg2: index, %arg3: i32, %arg4: i32, %arg5: i32):
        "affine.yield"(%arg18, %arg18, %arg18, %arg18) : (i32, i32, i32, i32) -> ()
      }) : (i32, i32, i32, i32) -> (i32, i32, i32, i32)
      "scf.yield"() : () -> ()
    }, {
      "scf.yield"() : () -> ()
    }) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
