// regionfuzz: version=1 subject=mlir/round-trip seed=4040490370
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0)[s0] -> (s0, -(d0 + s0), 1)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x2x2xi8>, i8, index) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<2x2x2xi8>, %arg1: i8, %arg2: index):
    %0 = "arith.constant"() <{value = 4 : index}> : () -> index
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2:3 = "affine.delinearize_index"(%arg2, %0, %1) <{static_basis = array<i64: -9223372036854775808, -9223372036854775808>}> : (index, index, index) -> (index, index, index)
    "affine.store"(%arg1, %arg0, %2#2, %2#2) <{map = #map}> : (i8, memref<2x2x2xi8>, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
