// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=3131148211
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: index, %arg2: i32, %arg3: index) {
    affine.for %arg4 = %arg3 to %arg3 {
      affine.store %arg2, %arg0[%arg1, %arg4] : memref<2x2xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-up-to-factor=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
