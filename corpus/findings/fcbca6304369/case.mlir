// regionfuzz: version=1 subject=mlir/canonicalize seed=760813070
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f3(%arg0: i32 {regionfuzz.value = 2 : i32}, %arg1: i32 {regionfuzz.value = 6 : i32}, %arg2: i32 {regionfuzz.value = 1 : i32}, %arg3: i32 {regionfuzz.value = -2 : i32}) -> i32 {
    %c-1_i32 = arith.constant -1 : i32
    %c9_i32 = arith.constant 9 : i32
    %0:3 = scf.while (%arg4 = %arg1, %arg5 = %arg0) : (i32, i32) -> (i32, i32, i32) {
      %1 = arith.cmpi sgt, %arg4, %c-1_i32 : i32
      %2 = scf.if %1 -> (i32) {
        scf.yield %arg2 : i32
      } else {
        scf.yield %c9_i32 : i32
      }
      scf.condition(%1) %2, %2, %arg5 : i32, i32, i32
    } do {
    ^bb0(%arg4: i32, %arg5: i32, %arg6: i32):
      scf.yield %arg3, %arg5 : i32, i32
    }
    return %0#2 : i32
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
