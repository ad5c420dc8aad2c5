// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=3343235253
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 6 : i8}, %arg1: vector<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg2: vector<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg3: index {regionfuzz.value = 1 : index}, %arg4: index {regionfuzz.value = -6 : index}) -> vector<2x2xi8> {
    %c1 = arith.constant 1 : index
    %idx0 = index.constant 0
    %splat = tensor.splat %arg0[%arg3] : tensor<?xi8>
    %c6_i8 = arith.constant 6 : i8
    %0:2 = scf.for %arg5 = %idx0 to %arg4 step %c1 iter_args(%arg6 = %arg1, %arg7 = %c6_i8) -> (vector<2x2xi8>, i8) {
      %extracted_slice = tensor.extract_slice %splat[1] [1] [1] : tensor<?xi8> to tensor<1xi8>
      %extracted = tensor.extract %extracted_slice[%idx0] : tensor<1xi8>
      %1 = arith.subi %arg7, %extracted : i8
      scf.yield %arg2, %1 : vector<2x2xi8>, i8
    }
    return %0#0 : vector<2x2xi8>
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
