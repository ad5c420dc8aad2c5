// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate))' %s \
// RUN: | sed /memref.dealloc/d \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_0 : memref<2xi8> = dense<0>
  memref.global "private" constant @input : memref<2xi8> = dense<0>
  func.func @f0(%arg0: memref<2xi8>, %arg1: memref<2xi8>, %arg2: index, %arg3: i8) {
    %0 = affine.load %arg0[%arg2] : memref<2xi8>
    memref.copy %arg1, %arg0 : memref<2xi8> to memref<2xi8>
    affine.store %arg3, %arg0[%arg2] : memref<2xi8>
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2xi8>
    %0 = memref.get_global @input : memref<2xi8>
    memref.copy %0, %alloc : memref<2xi8> to memref<2xi8>
    %alloc_0 = memref.alloc() : memref<2xi8>
    %1 = memref.get_global @input_0 : memref<2xi8>
    memref.copy %1, %alloc_0 : memref<2xi8> to memref<2xi8>
    %c1 = arith.constant 1 : index
    %c1_i8 = arith.constant 1 : i8
    call @f0(%alloc, %alloc_0, %c1, %c1_i8) : (memref<2xi8>, memref<2xi8>, index, i8) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2xi8>
    scf.for %arg0 = %c0 to %dim step %c1 {
      %2 = memref.load %alloc[%arg0] : memref<2xi8>
      vector.print %2 : i8
    }
    %dim_1 = memref.dim %alloc_0, %c0 : memref<2xi8>
    scf.for %arg0 = %c0 to %dim_1 step %c1 {
      %2 = memref.load %alloc_0[%arg0] : memref<2xi8>
      vector.print %2 : i8
    }
    return
  }
}

// CHECK: 0
// CHECK: 1
// CHECK: 0
// CHECK: 0
