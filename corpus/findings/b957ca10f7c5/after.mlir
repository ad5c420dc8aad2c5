#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<()[s0] -> (s0)>
#map2 = affine_map<() -> (0)>
#map3 = affine_map<() -> ()>
"builtin.module"() ({
  "memref.global"() <{initial_value = dense<0> : tensor<4xi8>, sym_name = "g2", sym_visibility = "private", type = memref<4xi8>}> : () -> ()
  "func.func"() <{function_type = (memref<i8, strided<[], offset: 3>>, i8, index) -> i8, sym_name = "f3"}> ({
  ^bb0(%arg0: memref<i8, strided<[], offset: 3>>, %arg1: i8, %arg2: index):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 0 : index}> : () -> index
    %4 = "affine.apply"(%arg2) <{map = #map}> : (index) -> index
    %5 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<1xi8, 1>
    %6 = "affine.apply"(%arg2) <{map = #map1}> : (index) -> index
    %7 = "affine.load"(%8, %arg2) <{map = #map1}> : (memref<4xi8>, index) -> i8
    "affine.store"(%7, %5) <{map = #map2}> : (i8, memref<1xi8, 1>) -> ()
    "affine.store"(%arg1, %arg0) <{map = #map3}> : (i8, memref<i8, strided<[], offset: 3>>) -> ()
    %8 = "memref.get_global"() <{name = @g2}> : () -> memref<4xi8>
    %9 = "affine.apply"(%arg2) <{map = #map1}> : (index) -> index
    %10 = "affine.load"(%5) <{map = #map2}> : (memref<1xi8, 1>) -> i8
    "memref.dealloc"(%5) : (memref<1xi8, 1>) -> ()
    "func.return"(%10) : (i8) -> ()
  }) : () -> ()
}) : () -> ()
