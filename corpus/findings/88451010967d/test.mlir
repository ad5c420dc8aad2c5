// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate{generate-dma}))' %s \
// RUN: | sed /memref.dealloc/d \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (3)>
module {
  memref.global "private" constant @input : memref<8x8xi32> = dense<0>
  func.func @f1(%arg0: memref<8x8xi32>, %arg1: index, %arg2: i32, %arg3: index) {
    affine.for %arg4 = #map(%arg3) to #map1(%arg3) {
      affine.store %arg2, %arg0[%arg4, %arg1] : memref<8x8xi32>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<8x8xi32>
    %0 = memref.get_global @input : memref<8x8xi32>
    memref.copy %0, %alloc : memref<8x8xi32> to memref<8x8xi32>
    %c5 = arith.constant 5 : index
    %c5_i32 = arith.constant 5 : i32
    call @f1(%alloc, %c5, %c5_i32, %c5) : (memref<8x8xi32>, index, i32, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<8x8xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<8x8xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<8x8xi32>
        vector.print %1 : i32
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
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: element 5 of argument 0 is poison, not 0; the poison comes from `func.func @f1(%arg0: memref<8x8xi32> {regionfuzz.value = dense<0> : tensor<8x8xi32>}, %arg1: index {regionfuzz.value = 5 : index}, %arg2: i32 {regionfuzz.value `
