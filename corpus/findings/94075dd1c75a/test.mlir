// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  memref.global "private" constant @input_1 : memref<6x2xi32> = dense<0>
  memref.global "private" constant @input_0 : memref<2x6xi32> = dense<0>
  memref.global "private" constant @input : memref<2x2xi32> = dense<0>
  func.func @f0(%arg0: memref<?x2xi32, strided<[2, 1], offset: 2>>, %arg1: memref<?x?xi32, strided<[7, 1], offset: 14>>, %arg2: memref<?x?xi32, strided<[4, 1], offset: 2>>) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg2 : memref<?x2xi32, strided<[2, 1], offset: 2>>, memref<?x?xi32, strided<[4, 1], offset: 2>>) outs(%arg1 : memref<?x?xi32, strided<[7, 1], offset: 14>>) attrs =  {target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %0 = arith.muli %in, %in_0 : i32
      %1 = arith.addi %out, %0 : i32
      linalg.yield %1 : i32
    }
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<6xi32>
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [2], sizes: [2, 2], strides: [2, 1] : memref<6xi32> to memref<2x2xi32, strided<[2, 1], offset: 2>>
    %0 = memref.get_global @input : memref<2x2xi32>
    memref.copy %0, %reinterpret_cast : memref<2x2xi32> to memref<2x2xi32, strided<[2, 1], offset: 2>>
    %cast = memref.cast %reinterpret_cast : memref<2x2xi32, strided<[2, 1], offset: 2>> to memref<?x2xi32, strided<[2, 1], offset: 2>>
    %alloc_0 = memref.alloc() : memref<27xi32>
    %reinterpret_cast_1 = memref.reinterpret_cast %alloc_0 to offset: [14], sizes: [2, 6], strides: [7, 1] : memref<27xi32> to memref<2x6xi32, strided<[7, 1], offset: 14>>
    %1 = memref.get_global @input_0 : memref<2x6xi32>
    memref.copy %1, %reinterpret_cast_1 : memref<2x6xi32> to memref<2x6xi32, strided<[7, 1], offset: 14>>
    %cast_2 = memref.cast %reinterpret_cast_1 : memref<2x6xi32, strided<[7, 1], offset: 14>> to memref<?x?xi32, strided<[7, 1], offset: 14>>
    %alloc_3 = memref.alloc() : memref<24xi32>
    %reinterpret_cast_4 = memref.reinterpret_cast %alloc_3 to offset: [2], sizes: [6, 2], strides: [4, 1] : memref<24xi32> to memref<6x2xi32, strided<[4, 1], offset: 2>>
    %2 = memref.get_global @input_1 : memref<6x2xi32>
    memref.copy %2, %reinterpret_cast_4 : memref<6x2xi32> to memref<6x2xi32, strided<[4, 1], offset: 2>>
    %cast_5 = memref.cast %reinterpret_cast_4 : memref<6x2xi32, strided<[4, 1], offset: 2>> to memref<?x?xi32, strided<[4, 1], offset: 2>>
    call @f0(%cast, %cast_2, %cast_5) : (memref<?x2xi32, strided<[2, 1], offset: 2>>, memref<?x?xi32, strided<[7, 1], offset: 14>>, memref<?x?xi32, strided<[4, 1], offset: 2>>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %cast, %c0 : memref<?x2xi32, strided<[2, 1], offset: 2>>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_8 = memref.dim %cast, %c1 : memref<?x2xi32, strided<[2, 1], offset: 2>>
      scf.for %arg1 = %c0 to %dim_8 step %c1 {
        %3 = memref.load %cast[%arg0, %arg1] : memref<?x2xi32, strided<[2, 1], offset: 2>>
        vector.print %3 : i32
      }
    }
    %dim_6 = memref.dim %cast_2, %c0 : memref<?x?xi32, strided<[7, 1], offset: 14>>
    scf.for %arg0 = %c0 to %dim_6 step %c1 {
      %dim_8 = memref.dim %cast_2, %c1 : memref<?x?xi32, strided<[7, 1], offset: 14>>
      scf.for %arg1 = %c0 to %dim_8 step %c1 {
        %3 = memref.load %cast_2[%arg0, %arg1] : memref<?x?xi32, strided<[7, 1], offset: 14>>
        vector.print %3 : i32
      }
    }
    %dim_7 = memref.dim %cast_5, %c0 : memref<?x?xi32, strided<[4, 1], offset: 2>>
    scf.for %arg0 = %c0 to %dim_7 step %c1 {
      %dim_8 = memref.dim %cast_5, %c1 : memref<?x?xi32, strided<[4, 1], offset: 2>>
      scf.for %arg1 = %c0 to %dim_8 step %c1 {
        %3 = memref.load %cast_5[%arg0, %arg1] : memref<?x?xi32, strided<[4, 1], offset: 2>>
        vector.print %3 : i32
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

// It takes runtime verification to see the harm.
// The fault: shapes differ in the 'linalg.matmul' made from `linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_typ`
