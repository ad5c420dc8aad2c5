// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values)' %s \
// RUN: | mlir-opt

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
