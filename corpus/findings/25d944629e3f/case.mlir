// regionfuzz: version=1 subject=mlir/canonicalize seed=1013685499
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}, %arg1: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: i32 {regionfuzz.value = 7 : i32}) {
    %c0_i32 = arith.constant 0 : i32
    %c5_i32 = arith.constant 5 : i32
    %0:2 = scf.while (%arg4 = %c0_i32) : (i32) -> (index, index) {
      %1 = arith.cmpi sgt, %c5_i32, %arg4 : i32
      %2 = scf.if %1 -> (index) {
        scf.yield %arg2 : index
      } else {
        scf.yield %arg0 : index
      }
      scf.condition(%1) %2, %2 : index, index
    } do {
    ^bb0(%arg4: index, %arg5: index):
      %idx0 = index.constant 0
      memref.store %arg5, %arg1[%idx0] : memref<2xindex>
      scf.yield %arg3 : i32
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
