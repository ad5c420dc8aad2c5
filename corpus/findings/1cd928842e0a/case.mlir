// regionfuzz: version=1 subject=mlir/canonicalize seed=2716402414
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f3(%arg0: memref<2xi8>, %arg1: i1, %arg2: index, %arg3: i8) {
    %c1_i8 = arith.constant 1 : i8
    %c10_i8 = arith.constant 10 : i8
    %0 = scf.while (%arg4 = %c10_i8) : (i8) -> i8 {
      %1 = scf.if %arg1 -> (i8) {
        scf.yield %arg4 : i8
      } else {
        scf.yield %c1_i8 : i8
      }
      scf.condition(%arg1) %1 : i8
    } do {
    ^bb0(%arg4: i8):
      memref.store %arg4, %arg0[%arg2] : memref<2xi8>
      scf.yield %arg3 : i8
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
