// regionfuzz: version=1 subject=mlir/convert-scf-to-cf seed=3768765472
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: index {regionfuzz.value = 4294967295 : index}, %arg2: i32 {regionfuzz.value = -1 : i32}) {
    %c0 = arith.constant 0 : index
    scf.index_switch %arg1 
    case -1 {
      memref.store %arg2, %arg0[%c0] : memref<2xi32>
      scf.yield
    }
    default {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-cf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
