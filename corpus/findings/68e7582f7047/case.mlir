// regionfuzz: version=1 subject=mlir/convert-openmp-to-llvm seed=3744181044
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1(%arg0: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %idx0 = index.constant 0
    omp.wsloop {
      omp.loop_nest (%arg1, %arg2) : index = (%c0, %idx0) to (%arg0, %c2) step (%c1, %c1) collapse(2) {
        scf.index_switch %c1 
        case 1 {
          scf.yield
        }
        default {
          memref.alloca_scope  {
          }
        }
        omp.yield
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-openmp-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
