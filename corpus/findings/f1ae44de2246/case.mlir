// regionfuzz: version=1 subject=mlir/sccp seed=2245909589
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<1xi32>) {
    %cst = arith.constant dense<0> : tensor<2xi32>
    %0 = scf.forall (%arg1) in (2) shared_outs(%arg2 = %cst) -> (tensor<2xi32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg0 into %arg2[%arg1] [1] [1] : tensor<1xi32> into tensor<2xi32>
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
