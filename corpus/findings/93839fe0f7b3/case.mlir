// regionfuzz: version=1 subject=mlir/convert-openmp-to-llvm seed=457759889
// RUN: mlir-opt --run-reproducer %s
module {
  func.func private @opaque0()
  func.func @f1() {
    %idx3 = index.constant 3
    %idx15 = index.constant 15
    %c2 = arith.constant 2 : index
    omp.wsloop {
      omp.loop_nest (%arg0) : index = (%idx3) to (%idx15) step (%c2) {
        cf.br ^bb4
      ^bb1:  // pred: ^bb1
        cf.br ^bb1
      ^bb2:  // pred: ^bb2
        cf.br ^bb2
      ^bb3:  // no predecessors
        func.call @opaque0() : () -> ()
        cf.br ^bb4
      ^bb4:  // 2 preds: ^bb0, ^bb3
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
