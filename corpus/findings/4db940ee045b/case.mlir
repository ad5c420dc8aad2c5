// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=2006597557
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}, %arg1: index {regionfuzz.value = -2 : index}, %arg2: index {regionfuzz.value = 7 : index}) -> index {
    %c1 = arith.constant 1 : index
    %0 = affine.for %arg3 = 0 to #map(%arg2) iter_args(%arg4 = %arg0) -> (index) {
      affine.for %arg5 = 0 to %arg1 {
      }
      affine.yield %c1 : index
    }
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
