// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=1770668870
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = 9 : index}, %arg1: tensor<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg2: index {regionfuzz.value = 0 : index}) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %0 = scf.for %arg3 = %c0 to %arg2 step %c1 iter_args(%arg4 = %c1_0) -> (index) {
      %extracted = tensor.extract %arg1[%arg0] : tensor<2xindex>
      scf.yield %extracted : index
    }
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
