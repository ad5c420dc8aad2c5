// RUN: mlir-opt '--pass-pipeline=builtin.module(linalg-specialize-generic-ops)' %s \
// RUN: | mlir-opt --generate-runtime-verification --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  memref.global "private" constant @input_1 : memref<1x2x2xi32> = dense<0>
  memref.global "private" constant @input_0 : memref<1x1x2xi32> = dense<0>
  memref.global "private" constant @input : memref<1x2x1xi32> = dense<5>
  func.func @f3(%arg0: memref<1x2x1xi32>, %arg1: memref<?x1x2xi32, strided<[8, 8, 1], offset: 16>>, %arg2: memref<1x?x?xi32, strided<[32, 8, 1], offset: 32>>) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg2 : memref<1x2x1xi32>, memref<1x?x?xi32, strided<[32, 8, 1], offset: 32>>) outs(%arg1 : memref<?x1x2xi32, strided<[8, 8, 1], offset: 16>>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %0 = arith.muli %in, %in_0 : i32
      %1 = arith.addi %out, %0 : i32
      linalg.yield %1 : i32
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<1x2x1xi32>
    %0 = memref.get_global @input : memref<1x2x1xi32>
    memref.copy %0, %alloc : memref<1x2x1xi32> to memref<1x2x1xi32>
    %alloc_0 = memref.alloc() : memref<18xi32>
    %reinterpret_cast = memref.reinterpret_cast %alloc_0 to offset: [16], sizes: [1, 1, 2], strides: [8, 8, 1] : memref<18xi32> to memref<1x1x2xi32, strided<[8, 8, 1], offset: 16>>
    %1 = memref.get_global @input_0 : memref<1x1x2xi32>
    memref.copy %1, %reinterpret_cast : memref<1x1x2xi32> to memref<1x1x2xi32, strided<[8, 8, 1], offset: 16>>
    %cast = memref.cast %reinterpret_cast : memref<1x1x2xi32, strided<[8, 8, 1], offset: 16>> to memref<?x1x2xi32, strided<[8, 8, 1], offset: 16>>
    %alloc_1 = memref.alloc() : memref<42xi32>
    %reinterpret_cast_2 = memref.reinterpret_cast %alloc_1 to offset: [32], sizes: [1, 2, 2], strides: [32, 8, 1] : memref<42xi32> to memref<1x2x2xi32, strided<[32, 8, 1], offset: 32>>
    %2 = memref.get_global @input_1 : memref<1x2x2xi32>
    memref.copy %2, %reinterpret_cast_2 : memref<1x2x2xi32> to memref<1x2x2xi32, strided<[32, 8, 1], offset: 32>>
    %cast_3 = memref.cast %reinterpret_cast_2 : memref<1x2x2xi32, strided<[32, 8, 1], offset: 32>> to memref<1x?x?xi32, strided<[32, 8, 1], offset: 32>>
    call @f3(%alloc, %cast, %cast_3) : (memref<1x2x1xi32>, memref<?x1x2xi32, strided<[8, 8, 1], offset: 16>>, memref<1x?x?xi32, strided<[32, 8, 1], offset: 32>>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<1x2x1xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_6 = memref.dim %alloc, %c1 : memref<1x2x1xi32>
      scf.for %arg1 = %c0 to %dim_6 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_7 = memref.dim %alloc, %c2 : memref<1x2x1xi32>
        scf.for %arg2 = %c0 to %dim_7 step %c1 {
          %3 = memref.load %alloc[%arg0, %arg1, %arg2] : memref<1x2x1xi32>
          vector.print %3 : i32
        }
      }
    }
    %dim_4 = memref.dim %cast, %c0 : memref<?x1x2xi32, strided<[8, 8, 1], offset: 16>>
    scf.for %arg0 = %c0 to %dim_4 step %c1 {
      %dim_6 = memref.dim %cast, %c1 : memref<?x1x2xi32, strided<[8, 8, 1], offset: 16>>
      scf.for %arg1 = %c0 to %dim_6 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_7 = memref.dim %cast, %c2 : memref<?x1x2xi32, strided<[8, 8, 1], offset: 16>>
        scf.for %arg2 = %c0 to %dim_7 step %c1 {
          %3 = memref.load %cast[%arg0, %arg1, %arg2] : memref<?x1x2xi32, strided<[8, 8, 1], offset: 16>>
          vector.print %3 : i32
        }
      }
    }
    %dim_5 = memref.dim %cast_3, %c0 : memref<1x?x?xi32, strided<[32, 8, 1], offset: 32>>
    scf.for %arg0 = %c0 to %dim_5 step %c1 {
      %dim_6 = memref.dim %cast_3, %c1 : memref<1x?x?xi32, strided<[32, 8, 1], offset: 32>>
      scf.for %arg1 = %c0 to %dim_6 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_7 = memref.dim %cast_3, %c2 : memref<1x?x?xi32, strided<[32, 8, 1], offset: 32>>
        scf.for %arg2 = %c0 to %dim_7 step %c1 {
          %3 = memref.load %cast_3[%arg0, %arg1, %arg2] : memref<1x?x?xi32, strided<[32, 8, 1], offset: 32>>
          vector.print %3 : i32
        }
      }
    }
    return
  }
}

// CHECK: 5
// CHECK: 5
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0

// It takes runtime verification to see the harm.
// The fault: shapes differ in the 'linalg.batch_matmul' made from `linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d0,`
