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

// Stock tools do not pin the fault down: the case cannot be made a program that runs alone.
// The fault: element 0 of result 0 is poison, not 0; the poison comes from 'ub.poison'
