// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-openmp-to-llvm)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index) {
    %c-3 = arith.constant -3 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c7 = arith.constant 7 : index
    %c-1 = arith.constant -1 : index
    omp.wsloop {
      omp.loop_nest (%arg1, %arg2) : index = (%c-3, %c2) to (%c7, %c-1) step (%c3, %c2) collapse(2) {
        cf.br ^bb1
      ^bb1:  // 2 preds: ^bb0, ^bb1
        cf.br ^bb1
      ^bb2(%0: index):  // pred: ^bb2
        cf.br ^bb2(%arg0 : index)
      }
    }
    return
  }
}
