// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=126154066
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2xi8>}, %arg1: tensor<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg2: index {regionfuzz.value = 1 : index}) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg3) = (%c0) to (%c3) step (%c1) {
      %0 = scf.forall (%arg4) in (2) shared_outs(%arg5 = %arg0) -> (tensor<2x2x2xi8>) {
        scf.forall.in_parallel {
          tensor.parallel_insert_slice %arg1 into %arg5[0, 0, %arg2] [2, 2, 1] [1, 1, 1] : tensor<2x2xi8> into tensor<2x2x2xi8>
        }
      }
      scf.reduce 
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
