// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=4156507211
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f2(%arg0: tensor<?xindex> {regionfuzz.value = dense<0> : tensor<5xindex>}, %arg1: index {regionfuzz.value = -1 : index}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c7 = arith.constant 7 : index
    scf.for %arg2 = %c0 to %arg1 step %c1 {
      %padded = tensor.pad %arg0 low[0] high[1] {
      ^bb0(%arg3: index):
        tensor.yield %c7 : index
      } : tensor<?xindex> to tensor<2xindex>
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
