// regionfuzz: version=1 subject=mlir/remove-dead-values seed=2404558082
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: i32) {
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    scf.index_switch %c0 
    case 0 {
      scf.yield
    }
    case 1 {
      scf.yield
    }
    default {
      scf.index_switch %c3 
      case 2 {
        affine.store %arg1, %arg0[1] : memref<2xi32>
        scf.yield
      }
      case 0 {
        scf.yield
      }
      case 3 {
        scf.yield
      }
      default {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values{canonicalize=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
