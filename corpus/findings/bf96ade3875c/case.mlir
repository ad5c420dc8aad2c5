// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=4156507211
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: index {regionfuzz.value = -2 : index}, %arg2: tensor<?xi32> {regionfuzz.value = dense<0> : tensor<16xi32>}, %arg3: tensor<?xi32> {regionfuzz.value = dense<0> : tensor<5xi32>}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    scf.for %arg4 = %c0 to %arg1 step %c1 {
      %0 = arith.addi %arg3, %arg2 : tensor<?xi32>
      %extracted = tensor.extract %0[%c0] : tensor<?xi32>
      memref.store %extracted, %arg0[%c0] : memref<2xi32>
    }
    return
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
