// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1150705686
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f2(%arg0: tensor<4x5x3xi32> {regionfuzz.value = dense<0> : tensor<4x5x3xi32>}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}) {
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c2 = arith.constant 2 : index
    %collapsed = tensor.collapse_shape %arg0 [[0], [1, 2]] : tensor<4x5x3xi32> into tensor<4x15xi32>
    scf.parallel (%arg2) = (%c-1) to (%c1) step (%c1) {
      %inserted_slice = tensor.insert_slice %arg1 into %collapsed[%c2, 2] [2, 2] [1, 1] : tensor<2x2xi32> into tensor<4x15xi32>
      scf.reduce 
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
