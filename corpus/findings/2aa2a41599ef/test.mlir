// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<f64>) {
    %0 = scf.execute_region -> f64 {
      %1 = memref.load %arg0[] : memref<f64>
      cf.br ^bb1(%1 : f64)
    ^bb1(%2: f64):  // pred: ^bb0
      scf.yield %2 : f64
    }
    return
  }
}
