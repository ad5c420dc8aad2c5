// regionfuzz: version=1 subject=mlir/remove-dead-values seed=549829772
// RUN: mlir-opt --run-reproducer %s
module {
  func.func private @opaque1(i1)
  func.func @f2() {
    %idx0 = index.constant 0
    %c1 = arith.constant 1 : index
    %0 = arith.addi %idx0, %c1 : index
    scf.index_switch %0 
    case 1 {
      scf.yield
    }
    case 3 {
      %false = arith.constant false
      func.call @opaque1(%false) : (i1) -> ()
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
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
