// regionfuzz: version=1 subject=mlir/remove-dead-values seed=3682252293
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f2(%arg0: i32, %arg1: i32, %arg2: i32) {
    %c1 = arith.constant 1 : index
    %idx1 = index.constant 1
    %c3 = arith.constant 3 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.andi %c1, %idx1 : index
    scf.index_switch %0 
    case 0 {
      scf.yield
    }
    case 2 {
      scf.yield
    }
    case 1 {
      scf.yield
    }
    default {
      %1 = scf.index_switch %c3 -> i32 
      case 1 {
        scf.yield %arg2 : i32
      }
      case 0 {
        scf.yield %c1_i32 : i32
      }
      case 2 {
        func.call @f1() : () -> ()
        scf.yield %arg1 : i32
      }
      default {
        scf.yield %arg0 : i32
      }
    }
    return
  }
  func.func private @f1() {
    return
  }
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
