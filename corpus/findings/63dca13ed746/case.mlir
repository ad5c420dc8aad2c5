// regionfuzz: version=1 subject=mlir/loop-invariant-subset-hoisting seed=1173193557
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg1: tensor<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg2: tensor<1xi32> {regionfuzz.value = dense<-2> : tensor<1xi32>}, %arg3: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg4: index {regionfuzz.value = 3 : index}) {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c5_i32 = arith.constant 5 : i32
    %c1_i32 = arith.constant 1 : i32
    %c2 = arith.constant 2 : index
    %c6 = arith.constant 6 : index
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %0 = scf.for %arg5 = %c0_i32 to %c5_i32 step %c1_i32 iter_args(%arg6 = %arg1) -> (tensor<4xi32>)  : i32 {
      %1 = scf.for %arg7 = %c2 to %c6 step %c4 iter_args(%arg8 = %arg6) -> (tensor<4xi32>) {
        %inserted_slice_0 = tensor.insert_slice %arg3 into %arg6[1] [2] [1] : tensor<2xi32> into tensor<4xi32>
        %extracted = tensor.extract %inserted_slice_0[%arg4] : tensor<4xi32>
        memref.store %extracted, %arg0[%c0] : memref<4xi32>
        scf.yield %arg8 : tensor<4xi32>
      }
      %extracted_slice = tensor.extract_slice %1[%c3] [1] [1] : tensor<4xi32> to tensor<1xi32>
      %inserted_slice = tensor.insert_slice %arg2 into %1[3] [1] [1] : tensor<1xi32> into tensor<4xi32>
      scf.yield %inserted_slice : tensor<4xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-subset-hoisting)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
