// RUN: mlir-opt '--pass-pipeline=builtin.module(sccp)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i8, %arg1: tensor<1xi32>) {
    cf.switch %arg0 : i8, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    %cst = arith.constant dense<0> : tensor<2xi32>
    %0 = scf.forall (%arg2) in (2) shared_outs(%arg3 = %cst) -> (tensor<2xi32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg1 into %arg3[%arg2] [1] [1] : tensor<1xi32> into tensor<2xi32>
      }
    }
    return
  }
}
