// regionfuzz: version=1 subject=mlir/remove-dead-values seed=896264422
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() {
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %0 = arith.remui %c4, %c3 : index
    scf.index_switch %0 
    case 0 {
      scf.yield
    }
    case 1 {
      scf.yield
    }
    default {
      %c0 = arith.constant 0 : index
      %c3_0 = arith.constant 3 : index
      %c1 = arith.constant 1 : index
      scf.for %arg0 = %c0 to %c3_0 step %c1 {
        func.call @effect() : () -> ()
      }
    }
    return
  }
  func.func private @effect()
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
