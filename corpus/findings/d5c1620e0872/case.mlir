// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=1466074924
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0)[s0] -> (0, 2)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x2xi32>, index) -> (), sym_name = "f0", sym_visibility = "private"}> ({
  ^bb0(%arg0: memref<2x2xi32>, %arg1: index):
    %0 = "arith.constant"() <{value = 10 : i32}> : () -> i32
    "affine.store"(%0, %arg0, %arg1, %arg1) <{map = #map}> : (i32, memref<2x2xi32>, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
