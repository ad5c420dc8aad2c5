// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  memref.global "private" constant @input_1 : memref<4x2xi16> = dense<0>
  memref.global "private" constant @input_0 : memref<2x2xi32> = dense<0>
  memref.global "private" constant @input : memref<4x2xi16> = dense<0>
  func.func @f0(%arg0: memref<4x2xi16>, %arg1: memref<2x2xi32>, %arg2: memref<?x?xi16, strided<[2, 1], offset: 4>>) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %arg0 : memref<?x?xi16, strided<[2, 1], offset: 4>>, memref<4x2xi16>) outs(%arg1 : memref<2x2xi32>) attrs =  {target} {
    ^bb0(%in: i16, %in_0: i16, %out: i32):
      %0 = arith.extsi %in : i16 to i32
      %1 = arith.extsi %in_0 : i16 to i32
      %2 = arith.muli %0, %1 : i32
      %3 = arith.addi %out, %2 : i32
      linalg.yield %3 : i32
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
    %alloc = memref.alloc() : memref<4x2xi16>
    %0 = memref.get_global @input : memref<4x2xi16>
    memref.copy %0, %alloc : memref<4x2xi16> to memref<4x2xi16>
    %alloc_0 = memref.alloc() : memref<2x2xi32>
    %1 = memref.get_global @input_0 : memref<2x2xi32>
    memref.copy %1, %alloc_0 : memref<2x2xi32> to memref<2x2xi32>
    %alloc_1 = memref.alloc() : memref<12xi16>
    %reinterpret_cast = memref.reinterpret_cast %alloc_1 to offset: [4], sizes: [4, 2], strides: [2, 1] : memref<12xi16> to memref<4x2xi16, strided<[2, 1], offset: 4>>
    %2 = memref.get_global @input_1 : memref<4x2xi16>
    memref.copy %2, %reinterpret_cast : memref<4x2xi16> to memref<4x2xi16, strided<[2, 1], offset: 4>>
    %cast = memref.cast %reinterpret_cast : memref<4x2xi16, strided<[2, 1], offset: 4>> to memref<?x?xi16, strided<[2, 1], offset: 4>>
    call @f0(%alloc, %alloc_0, %cast) : (memref<4x2xi16>, memref<2x2xi32>, memref<?x?xi16, strided<[2, 1], offset: 4>>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<4x2xi16>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_4 = memref.dim %alloc, %c1 : memref<4x2xi16>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %3 = memref.load %alloc[%arg0, %arg1] : memref<4x2xi16>
        vector.print %3 : i16
      }
    }
    %dim_2 = memref.dim %alloc_0, %c0 : memref<2x2xi32>
    scf.for %arg0 = %c0 to %dim_2 step %c1 {
      %dim_4 = memref.dim %alloc_0, %c1 : memref<2x2xi32>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %3 = memref.load %alloc_0[%arg0, %arg1] : memref<2x2xi32>
        vector.print %3 : i32
      }
    }
    %dim_3 = memref.dim %cast, %c0 : memref<?x?xi16, strided<[2, 1], offset: 4>>
    scf.for %arg0 = %c0 to %dim_3 step %c1 {
      %dim_4 = memref.dim %cast, %c1 : memref<?x?xi16, strided<[2, 1], offset: 4>>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %3 = memref.load %cast[%arg0, %arg1] : memref<?x?xi16, strided<[2, 1], offset: 4>>
        vector.print %3 : i16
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

// It takes runtime verification to see the harm.
// The fault: shapes differ in the 'linalg.matmul' made from `linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_typ`
