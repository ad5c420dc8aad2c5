// regionfuzz: version=1 subject=mlir/remove-dead-values seed=3478042656
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}) -> tensor<2xi32> {
    %0 = scf.forall (%arg1) in (2) shared_outs(%arg2 = %arg0) -> (tensor<2xi32>) {
      scf.forall.in_parallel {
      }
    }
    return %0 : tensor<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
