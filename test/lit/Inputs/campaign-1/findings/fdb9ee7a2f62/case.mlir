// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=1328693247
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: i32, %arg1: i32, %arg2: i1, %arg3: index) {
    %c0_i32 = arith.constant 0 : i32
    %0 = affine.for %arg4 = #map(%arg3) to 5 step 2 iter_args(%arg5 = %arg1) -> (i32) {
      scf.if %arg2 {
      } else {
        %1 = arith.shrsi %arg5, %c0_i32 : i32
      }
      affine.yield %arg0 : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
