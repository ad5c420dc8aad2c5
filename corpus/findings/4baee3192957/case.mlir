// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=1746775276
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<10xi32>) {
    %c-3 = arith.constant -3 : index
    affine.for %arg1 = 0 to #map(%c-3) {
      %0 = affine.load %arg0[%arg1] : memref<10xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-factor=-1}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
