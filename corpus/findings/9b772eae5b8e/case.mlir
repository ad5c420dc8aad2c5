// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=1400694302
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = -1 : index}, %arg1: tensor<?xi32> {regionfuzz.value = dense<0> : tensor<8xi32>}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg2 = %c0 to %arg0 step %c1 {
      %cast = tensor.cast %arg1 : tensor<?xi32> to tensor<2xi32>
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
