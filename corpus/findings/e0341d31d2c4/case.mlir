// regionfuzz: version=1 subject=mlir/convert-cf-to-llvm seed=2954376404
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index, %arg1: i1) {
    scf.index_switch %arg0 
    case 3 {
      cf.assert %arg1, "in range"
      scf.yield
    }
    case 1 {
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
      pipeline: "builtin.module(convert-cf-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
