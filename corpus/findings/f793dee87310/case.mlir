// regionfuzz: version=1 subject=mlir/sccp seed=3638970760
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<1xi8> {regionfuzz.value = dense<0> : tensor<1xi8>}, %arg1: i1 {regionfuzz.value = true}) -> tensor<1xi8> {
    %0 = scf.if %arg1 -> (tensor<1xi8>) {
      %1 = scf.forall (%arg2) in (1) shared_outs(%arg3 = %arg0) -> (tensor<1xi8>) {
        scf.forall.in_parallel {
        }
      }
      scf.yield %1 : tensor<1xi8>
    } else {
      %cst = arith.constant dense<2> : tensor<1xi8>
      scf.yield %cst : tensor<1xi8>
    }
    return %0 : tensor<1xi8>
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
