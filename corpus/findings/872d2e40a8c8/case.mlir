// regionfuzz: version=1 subject=mlir/convert-scf-to-cf seed=1996565874
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: i8 {regionfuzz.value = -1 : i8}) {
    scf.index_switch %arg1 
    case 2 {
      scf.yield
    }
    case 0 {
      scf.yield
    }
    case 4294967297 {
      scf.yield
    }
    default {
      %c0 = arith.constant 0 : index
      memref.store %arg2, %arg0[%c0] : memref<2xi8>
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
