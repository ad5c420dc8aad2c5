// regionfuzz: version=1 subject=mlir/sccp seed=2522373626
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.forall (%arg1) in (2) shared_outs(%arg2 = %arg0) -> (tensor<2xi32>) {
      scf.forall.in_parallel {
      }
    }
    %1 = scf.for %arg1 = %c0 to %c2 step %c1 iter_args(%arg2 = %c1_i32) -> (i32) {
      %extracted = tensor.extract %0[%arg1] : tensor<2xi32>
      scf.yield %extracted : i32
    }
    return %1 : i32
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
