// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=401588581
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = 5 : index}, %arg1: tensor<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg2: index {regionfuzz.value = -1 : index}) {
    %c0 = arith.constant 0 : index
    %idx1 = index.constant 1
    scf.for %arg3 = %c0 to %arg2 step %idx1 {
      %extracted = tensor.extract %arg1[%arg0] : tensor<2xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
