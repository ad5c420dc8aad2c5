// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: i1, %arg3: f64, %arg4: f64, %arg5: index, %arg6: i1) -> (index, f64) {
    cf.br ^bb1(%arg3 : f64)
  ^bb1(%0: f64):  // 2 preds: ^bb0, ^bb1
    cf.cond_br %arg2, ^bb1(%arg4 : f64), ^bb2(%arg4 : f64)
  ^bb2(%1: f64):  // pred: ^bb1
    %2:2 = scf.while (%arg7 = %arg1) : (index) -> (index, index) {
      %3 = scf.if %arg6 -> (index) {
        scf.yield %arg7 : index
      } else {
        scf.yield %arg0 : index
      }
      scf.condition(%arg6) %3, %arg7 : index, index
    } do {
    ^bb0(%arg7: index, %arg8: index):
      %3 = arith.addi %arg5, %arg7 : index
      scf.yield %3 : index
    }
    return %2#1, %1 : index, f64
  }
}
