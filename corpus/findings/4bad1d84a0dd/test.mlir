// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate{generate-dma skip-non-unit-stride-loops}))' %s \
// RUN: | sed /memref.dealloc/d \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2, 5)>
module {
  func.func @f0(%arg0: index, %arg1: i16) {
    %c5 = arith.constant 5 : index
    %alloca = memref.alloca(%c5) : memref<?x2xi16>
    affine.for %arg2 = 0 to 5 step 2 {
      affine.for %arg3 = #map(%arg2) to min #map1(%arg2) {
        affine.store %arg1, %alloca[%arg3, %arg0] : memref<?x2xi16>
      }
    }
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c1_i16 = arith.constant 1 : i16
    call @f0(%c0, %c1_i16) : (index, i16) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: access out of bounds in the 'affine.dma_start' made from `affine.store %arg1, %alloca[%arg3, %arg0] : memref<?x2xi16>`
