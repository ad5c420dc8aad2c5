// regionfuzz: version=1 subject=mlir/convert-scf-to-cf seed=2335573485
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f2(%arg0: index {regionfuzz.value = -1 : index}, %arg1: index {regionfuzz.value = 5 : index}, %arg2: index {regionfuzz.value = -1 : index}) -> index {
    %0 = scf.index_switch %arg2 -> index 
    case 4294967295 {
      scf.yield %arg0 : index
    }
    default {
      scf.yield %arg1 : index
    }
    return %0 : index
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
