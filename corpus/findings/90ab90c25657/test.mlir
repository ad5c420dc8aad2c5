// RUN: mlir-opt '--pass-pipeline=builtin.module(lift-cf-to-scf)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i1, %arg1: i1, %arg2: i8, %arg3: i8, %arg4: i8) {
    scf.execute_region {
      cf.cond_br %arg0, ^bb2(%arg3 : i8), ^bb2(%arg4 : i8)
    ^bb1:  // pred: ^bb3
      cf.br ^bb2(%arg2 : i8)
    ^bb2(%0: i8):  // 3 preds: ^bb0, ^bb0, ^bb1
      scf.yield
    ^bb3:  // pred: ^bb3
      cf.cond_br %arg1, ^bb3, ^bb1
    }
    return
  }
}
