// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate{generate-dma skip-non-unit-stride-loops}))' %s \
// RUN: | sed /memref.dealloc/d \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2, 5)>
module {
  memref.global "private" constant @input : memref<5xi32> = dense<0>
  func.func @f0(%arg0: memref<5xi32>) {
    affine.for %arg1 = 0 to 5 step 2 {
      affine.for %arg2 = #map(%arg1) to min #map1(%arg1) {
        %0 = affine.load %arg0[%arg2] : memref<5xi32>
      }
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<5xi32>
    %0 = memref.get_global @input : memref<5xi32>
    memref.copy %0, %alloc : memref<5xi32> to memref<5xi32>
    call @f0(%alloc) : (memref<5xi32>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<5xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<5xi32>
      vector.print %1 : i32
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: access out of bounds in the 'affine.dma_start' made from `%0 = affine.load %arg0[%arg2] : memref<5xi32>`
