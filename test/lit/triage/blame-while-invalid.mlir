// Folding the masked read leaves the IR invalid for a while, in which the store
// is rewritten wrongly. The reducer may drop the read, and blame the store.
// RUN: not regionfuzz replay %s --pass-pipeline fold-memref-alias-ops --no-baseline --out %t \
// RUN:   | FileCheck %s --implicit-check-not=transfer_read

// CHECK: miscompile
// CHECK: StoreOpOfExpandShapeOpFolder
func.func @f(%from: memref<8xi32>, %to: memref<2x8xi32>, %v: vector<2x2xi32>,
             %mask: vector<2xi1>) -> vector<2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 0 : i32
  %wide = memref.expand_shape %to [[0], [1, 2]] output_shape [2, 2, 4]
      : memref<2x8xi32> into memref<2x2x4xi32>
  vector.store %v, %wide[%c0, %c0, %c0] : memref<2x2x4xi32>, vector<2x2xi32>
  %part = memref.subview %from[2] [4] [1]
      : memref<8xi32> to memref<4xi32, strided<[1], offset: 2>>
  %read = vector.mask %mask {
    vector.transfer_read %part[%c1], %pad {in_bounds = [true]}
        : memref<4xi32, strided<[1], offset: 2>>, vector<2xi32>
  } : vector<2xi1> -> vector<2xi32>
  return %read : vector<2xi32>
}
