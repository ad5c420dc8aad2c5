// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=3680441941
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2x2xi32> {regionfuzz.value = dense<[[5, 9], [256, 0]]> : tensor<2x2xi32>}, %arg1: vector<2xi32> {regionfuzz.value = dense<[9, 1]> : tensor<2xi32>}, %arg2: index {regionfuzz.value = -6648504606265196015 : index}) attributes {regionfuzz.environment = 7 : i64} {
    affine.for %arg3 = 0 to %arg2 {
      %c0 = arith.constant 0 : index
      %c0_0 = arith.constant 0 : index
      affine.vector_store %arg1, %arg0[%c0, %c0_0] : memref<2x2xi32>, vector<2xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
