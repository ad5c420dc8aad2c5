// RUN: mlir-opt '--pass-pipeline=builtin.module(fold-memref-alias-ops)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: f32, %arg1: memref<2x6xf32>, %arg2: vector<2xi1>, %arg3: index) -> vector<2xf32> {
    %subview = memref.subview %arg1[0, 2] [2, 2] [1, 1] : memref<2x6xf32> to memref<2x2xf32, strided<[6, 1], offset: 2>>
    %c1 = arith.constant 1 : index
    %0 = vector.mask %arg2 { vector.transfer_read %subview[%c1, %arg3], %arg0 {in_bounds = [true], permutation_map = #map} : memref<2x2xf32, strided<[6, 1], offset: 2>>, vector<2xf32> } : vector<2xi1> -> vector<2xf32>
    return %0 : vector<2xf32>
  }
}
