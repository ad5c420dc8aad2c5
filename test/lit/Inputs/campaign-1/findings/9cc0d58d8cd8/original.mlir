// regionfuzz: version=1 subject=pipeline seed=0
module {
  func.func @f(%arg0: index {regionfuzz.value = 1 : index}, %arg1: i64 {regionfuzz.value = 1 : i64}, %arg2: i64 {regionfuzz.value = 3 : i64}) -> i64 {
    %0 = affine.for %arg3 = 2 to %arg0 iter_args(%arg4 = %arg1) -> (i64) {
      %1 = arith.addi %arg2, %arg2 : i64
      affine.yield %arg2 : i64
    }
    return %0 : i64
  }
  func.func @main() -> i64 {
    %c1 = arith.constant 1 : index
    %c1_i64 = arith.constant 1 : i64
    %c2_i64 = arith.constant 2 : i64
    %0 = call @f(%c1, %c1_i64, %c2_i64) : (index, i64, i64) -> i64
    return %0 : i64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
