// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=2871739033
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index {regionfuzz.value = -1 : index}, %arg1: index {regionfuzz.value = 4 : index}, %arg2: index {regionfuzz.value = -1 : index}, %arg3: index {regionfuzz.value = 8 : index}, %arg4: index {regionfuzz.value = 0 : index}) -> index {
    %c5 = arith.constant 5 : index
    %0 = arith.remui %arg0, %c5 : index
    %1:2 = affine.for %arg5 = #map(%0) to 4 iter_args(%arg6 = %arg2, %arg7 = %arg2) -> (index, index) {
      %2 = arith.subi %0, %arg1 : index
      affine.yield %arg4, %arg3 : index, index
    }
    return %1#0 : index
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
