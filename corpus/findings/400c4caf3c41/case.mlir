// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=1943197546
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg1: memref<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg2: i32 {regionfuzz.value = 7 : i32}, %arg3: i32 {regionfuzz.value = 0 : i32}) {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = scf.for %arg4 = %c0_i32 to %arg3 step %c1_i32 iter_args(%arg5 = %arg2) -> (i32)  : i32 {
      %1 = arith.floordivsi %arg3, %arg3 : i32
      bufferization.materialize_in_destination %arg0 in restrict writable %arg1 : (tensor<2x2xf32>, memref<2x2xf32>) -> ()
      %2 = arith.addi %arg5, %1 : i32
      scf.yield %2 : i32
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
