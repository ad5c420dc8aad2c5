#map = affine_map<()[s0] -> (s0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<8xf64>, index, index) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<8xf64>, %arg1: index, %arg2: index):
    %0:2 = "affine.delinearize_index"(%arg1) <{static_basis = array<i64: 0>}> : (index) -> (index, index)
    %1 = "arith.index_castui"(%0#0) : (index) -> i32
    %2 = "arith.sitofp"(%1) : (i32) -> f64
    "affine.store"(%2, %arg0, %arg2) <{map = #map}> : (f64, memref<8xf64>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
