// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate{generate-dma skip-non-unit-stride-loops}))' %s \
// RUN: | sed /memref.dealloc/d \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2, 5)>
module {
  memref.global "private" constant @input : memref<5x5xi8> = dense<0>
  func.func @f1(%arg0: index, %arg1: memref<5x5xi8>) {
    %c2_i8 = arith.constant 2 : i8
    affine.for %arg2 = 0 to 5 step 2 {
      affine.for %arg3 = #map(%arg2) to min #map1(%arg2) {
        affine.store %c2_i8, %arg1[%arg3, %arg0] : memref<5x5xi8>
      }
    }
    return
  }
  func.func @main() {
    %c2 = arith.constant 2 : index
    %alloc = memref.alloc() : memref<5x5xi8>
    %0 = memref.get_global @input : memref<5x5xi8>
    memref.copy %0, %alloc : memref<5x5xi8> to memref<5x5xi8>
    call @f1(%c2, %alloc) : (index, memref<5x5xi8>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<5x5xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<5x5xi8>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<5x5xi8>
        vector.print %1 : i8
      }
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 2
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 2
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 2
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 2
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 2
// CHECK: 0
// CHECK: 0

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: access out of bounds in the 'affine.dma_start' made from `affine.store %c2_i8, %arg1[%arg3, %arg0] : memref<5x5xi8>`
