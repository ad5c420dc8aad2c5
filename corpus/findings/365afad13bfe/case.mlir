// regionfuzz: version=1 subject=mlir/sccp seed=1580383979
// RUN: mlir-opt --run-reproducer %s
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

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
