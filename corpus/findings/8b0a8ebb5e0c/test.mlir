// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate))' %s \
// RUN: | sed /memref.dealloc/d \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<8xi8> = dense<0>
  func.func @f0(%arg0: i8, %arg1: memref<8xi8>, %arg2: index) {
    affine.store %arg0, %arg1[(%arg2 * 2 + 5) mod 8] : memref<8xi8>
    return
  }
  func.func @main() {
    %c5_i8 = arith.constant 5 : i8
    %alloc = memref.alloc() : memref<8xi8>
    %0 = memref.get_global @input : memref<8xi8>
    memref.copy %0, %alloc : memref<8xi8> to memref<8xi8>
    %c5 = arith.constant 5 : index
    call @f0(%c5_i8, %alloc, %c5) : (i8, memref<8xi8>, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<8xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<8xi8>
      vector.print %1 : i8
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
// CHECK: 5
