// pipeline: builtin.module(func.func(affine-loop-unroll))
// kind: miscompile
// fault: Unrolling does not remap block arguments that the body yields.
module {
  func.func @f0(%arg0: memref<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg1: i1 {regionfuzz.value = false}, %arg2: i32 {regionfuzz.value = -2 : i32}) -> i1 {
    %true = arith.constant true
    %0:2 = affine.for %arg3 = 0 to 4 iter_args(%arg4 = %arg1, %arg5 = %true) -> (i1, i1) {
      %1 = memref.atomic_rmw addi %arg2, %arg0[%arg3] : (i32, memref<4xi32>) -> i32
      affine.yield %arg5, %arg4 : i1, i1
    }
    return %0#0 : i1
  }
}
