// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values{canonicalize=false})' %s \
// RUN: | mlir-opt

module {
  func.func @f1(%arg0: memref<2x2x2xindex>, %arg1: index, %arg2: index, %arg3: index, %arg4: index) {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2_0 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    scf.index_switch %c0 
    case 0 {
      scf.yield
    }
    case 2 {
      scf.yield
    }
    default {
      scf.parallel (%arg5, %arg6, %arg7) = (%c1, %arg2, %c3) to (%c2_0, %arg1, %c2) step (%c1, %c2, %c1) {
        memref.store %arg3, %arg0[%arg5, %arg4, %arg7] : memref<2x2x2xindex>
        scf.reduce 
      }
    }
    return
  }
}
