// regionfuzz: version=1 subject=mlir/canonicalize seed=3907939708
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg1: i8 {regionfuzz.value = 8 : i8}, %arg2: i32 {regionfuzz.value = 6 : i32}, %arg3: i32 {regionfuzz.value = 3 : i32}) {
    %c0_i32 = arith.constant 0 : i32
    %c1_i8 = arith.constant 1 : i8
    %0:2 = scf.while (%arg4 = %c0_i32) : (i32) -> (i8, i8) {
      %1 = arith.cmpi sgt, %arg3, %arg4 : i32
      %2 = scf.if %1 -> (i8) {
        scf.yield %arg1 : i8
      } else {
        scf.yield %c1_i8 : i8
      }
      scf.condition(%1) %2, %2 : i8, i8
    } do {
    ^bb0(%arg4: i8, %arg5: i8):
      %1 = arith.sitofp %arg5 : i8 to f64
      %c1 = arith.constant 1 : index
      memref.store %1, %arg0[%c1] : memref<2xf64>
      scf.yield %arg2 : i32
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
