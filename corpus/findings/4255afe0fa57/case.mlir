// regionfuzz: version=1 subject=mlir/sccp seed=1365780783
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg1: tensor<2xi16> {regionfuzz.value = dense<[1, 2]> : tensor<2xi16>}) -> tensor<2xi16> {
    %c3 = arith.constant 3 : index
    %c9223372036854775798 = arith.constant 9223372036854775798 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %cst = arith.constant dense<0> : tensor<2xi16>
    %cst_0 = arith.constant dense<0> : tensor<2xi16>
    %0:2 = scf.for %arg2 = %c9223372036854775798 to %c9223372036854775807 step %c3 iter_args(%arg3 = %cst, %arg4 = %cst_0) -> (tensor<2xi16>, tensor<2xi16>) {
      %1 = scf.forall (%arg5) in (2) shared_outs(%arg6 = %arg0) -> (tensor<2xi16>) {
        scf.forall.in_parallel {
        }
      }
      scf.yield %1, %arg1 : tensor<2xi16>, tensor<2xi16>
    }
    return %0#1 : tensor<2xi16>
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
