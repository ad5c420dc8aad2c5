// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=480378371
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: index {regionfuzz.value = 2 : index}, %arg2: index {regionfuzz.value = 0 : index}, %arg3: i32 {regionfuzz.value = 9 : i32}, %arg4: tensor<1xi32> {regionfuzz.value = dense<4> : tensor<1xi32>}) -> tensor<2x2xi32> {
    %c2_i32 = arith.constant 2 : i32
    %c6_i32 = arith.constant 6 : i32
    cf.br ^bb1(%c2_i32 : i32)
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb2
    %1 = arith.cmpi sgt, %c6_i32, %0 : i32
    cf.cond_br %1, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg1, 2] [1, 1] : tensor<2x2xi32> to tensor<?x2xi32>
    %inserted_slice = tensor.insert_slice %arg4 into %extracted_slice[%arg2, 1] [1, 1] [1, 1] : tensor<1xi32> into tensor<?x2xi32>
    cf.br ^bb1(%arg3 : i32)
  ^bb3:  // pred: ^bb1
    return %arg0 : tensor<2x2xi32>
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
