// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values)' %s \
// RUN: | mlir-opt

module {
  func.func private @f0(%arg0: i1, %arg1: i16) -> i16 {
    %0 = scf.if %arg0 -> (i16) {
      %c1_i16 = arith.constant 1 : i16
      scf.yield %c1_i16 : i16
    } else {
      scf.yield %arg1 : i16
    }
    return %0 : i16
  }
  func.func @f1(%arg0: i16) -> i16 {
    %true = arith.constant true
    %0 = call @f0(%true, %arg0) : (i1, i16) -> i16
    return %0 : i16
  }
}
