// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=2048012783
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg1: tensor<2x3xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00]]> : tensor<2x3xf32>}, %arg2: tensor<3xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00]> : tensor<3xf32>}, %arg3: vector<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg4: index {regionfuzz.value = 9 : index}) {
    %0 = linalg.vecmat ins(%arg0, %arg1 : tensor<2xf32>, tensor<2x3xf32>) outs(%arg2 : tensor<3xf32>) -> tensor<3xf32>
    affine.parallel (%arg5, %arg6, %arg7) = (3, 0, 1) to (symbol(%arg4), 2, 3) step (2, 1, 1) {
      %c0 = arith.constant 0 : index
      %1 = vector.transfer_write %arg3, %0[%c0] {in_bounds = [true]} : vector<2xf32>, tensor<3xf32>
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
