// regionfuzz: version=1 subject=mlir/affine-scalrep seed=713365569
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: i1, %arg2: i32) {
    %c1_i32 = arith.constant 1 : i32
    affine.for %arg3 = -3 to -3 step 3 {
      %0 = affine.load %arg0[%arg3 + 3] : memref<2xi32>
      affine.store %c1_i32, %arg0[1] : memref<2xi32>
      %1 = affine.load %arg0[%arg3 + 3] : memref<2xi32>
      %2 = scf.if %arg1 -> (i32) {
        %3 = affine.load %arg0[%arg3 + 3] : memref<2xi32>
        scf.yield %3 : i32
      } else {
        scf.yield %arg2 : i32
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-scalrep))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
