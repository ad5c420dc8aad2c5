// RUN: timeout 5 mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll{unroll-factor=-1}))' %s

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
