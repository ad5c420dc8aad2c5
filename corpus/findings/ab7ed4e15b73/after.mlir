#map = affine_map<(d0) -> (d0 floordiv 2, d0 mod 2)>
#map1 = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, memref<8xi16, #map>) -> (), sym_name = "f2"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: memref<8xi16, #map>):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    "scf.for"(%arg1, %arg0, %0) ({
    ^bb0(%arg3: index):
      "scf.execute_region"() ({
        "cf.br"()[^bb2] : () -> ()
      ^bb1:  // no predecessors
        %1 = "affine.load"(%arg2, %arg3) <{map = #map1}> : (memref<8xi16, #map>, index) -> i16
        "cf.br"()[^bb2] : () -> ()
      ^bb2:  // 2 preds: ^bb0, ^bb1
        "scf.yield"() : () -> ()
      }) : () -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "cf.br"()[^bb1] : () -> ()
  ^bb1:  // 2 preds: ^bb0, ^bb1
    "cf.br"()[^bb1] : () -> ()
  }) : () -> ()
}) : () -> ()
