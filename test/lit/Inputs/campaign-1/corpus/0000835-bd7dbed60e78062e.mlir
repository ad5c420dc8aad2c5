// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=2497110522
#map = affine_map<(d0) -> (3, d0)>
module {
  func.func @f0(%arg0: memref<4xi64>) {
    affine.for %arg1 = 0 to 8 step 2 {
      affine.for %arg2 = 0 to min #map(%arg1) {
        %0 = affine.load %arg0[%arg2] : memref<4xi64>
        %c274877906943 = arith.constant 274877906943 : index
        %1 = arith.maxui %arg1, %c274877906943 : index
        %2 = index.mul %1, %arg2
        %3 = arith.index_castui %2 : index to i64
        %4 = arith.addi %0, %3 : i64
        affine.store %4, %arg0[%arg2] : memref<4xi64>
      }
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
