// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll))' %s \
// RUN: | mlir-opt --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
module {
  memref.global "private" constant @input_0 : memref<5x4xi32> = dense<0>
  memref.global "private" constant @input : memref<10xi32> = dense<0>
  func.func @f0(%arg0: memref<10xi32>, %arg1: i32, %arg2: memref<?x?xi32, strided<[8, 2]>>, %arg3: index) {
    %c4 = arith.constant 4 : index
    affine.for %arg4 = 3 to %arg3 {
      %subview = memref.subview %arg0[2] [%c4] [2] : memref<10xi32> to memref<?xi32, strided<[2], offset: 2>>
      linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel"]} ins(%arg2 : memref<?x?xi32, strided<[8, 2]>>) outs(%subview : memref<?xi32, strided<[2], offset: 2>>) {
      ^bb0(%in: i32, %out: i32):
        linalg.yield %arg1 : i32
      }
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<10xi32>
    %0 = memref.get_global @input : memref<10xi32>
    memref.copy %0, %alloc : memref<10xi32> to memref<10xi32>
    %c7_i32 = arith.constant 7 : i32
    %alloc_0 = memref.alloc() : memref<39xi32>
    %reinterpret_cast = memref.reinterpret_cast %alloc_0 to offset: [0], sizes: [5, 4], strides: [8, 2] : memref<39xi32> to memref<5x4xi32, strided<[8, 2]>>
    %1 = memref.get_global @input_0 : memref<5x4xi32>
    memref.copy %1, %reinterpret_cast : memref<5x4xi32> to memref<5x4xi32, strided<[8, 2]>>
    %cast = memref.cast %reinterpret_cast : memref<5x4xi32, strided<[8, 2]>> to memref<?x?xi32, strided<[8, 2]>>
    %c1 = arith.constant 1 : index
    call @f0(%alloc, %c7_i32, %cast, %c1) : (memref<10xi32>, i32, memref<?x?xi32, strided<[8, 2]>>, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<10xi32>
    scf.for %arg0 = %c0 to %dim step %c1 {
      %2 = memref.load %alloc[%arg0] : memref<10xi32>
      vector.print %2 : i32
    }
    %dim_1 = memref.dim %cast, %c0 : memref<?x?xi32, strided<[8, 2]>>
    scf.for %arg0 = %c0 to %dim_1 step %c1 {
      %dim_2 = memref.dim %cast, %c1 : memref<?x?xi32, strided<[8, 2]>>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %2 = memref.load %cast[%arg0, %arg1] : memref<?x?xi32, strided<[8, 2]>>
        vector.print %2 : i32
      }
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
