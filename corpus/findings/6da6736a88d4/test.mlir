// RUN: mlir-opt %s \
// RUN: | mlir-opt --mlir-print-op-generic > %t
// RUN: mlir-opt --mlir-print-op-generic %s | diff - %t

#map = affine_map<(d0) -> (d0, 3, d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x2x2xi32>, index) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<2x2x2xi32>, %arg1: index):
    %0 = "arith.constant"() <{value = 7 : i32}> : () -> i32
    %1 = "arith.constant"() <{value = 2 : index}> : () -> index
    %2:2 = "affine.delinearize_index"(%arg1, %1) <{static_basis = array<i64: -9223372036854775808, 4>}> : (index, index) -> (index, index)
    "affine.store"(%0, %arg0, %2#0) <{map = #map}> : (i32, memref<2x2x2xi32>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
