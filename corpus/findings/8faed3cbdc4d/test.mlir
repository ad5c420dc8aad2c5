// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_0 : memref<2xi8> = dense<0>
  memref.global "private" constant @input : memref<2xi8> = dense<0>
  func.func private @f0(%arg0: memref<2xi8>, %arg1: i8) {
    %c1 = arith.constant 1 : index
    memref.store %arg1, %arg0[%c1] : memref<2xi8>
    return
  }
  func.func @f1(%arg0: memref<2xi8>, %arg1: memref<2xi8>, %arg2: index) {
    %c1_i8 = arith.constant 1 : i8
    affine.for %arg3 = 0 to 3 {
      %0 = affine.load %arg0[%arg2] : memref<2xi8>
      affine.store %0, %arg1[%arg2] : memref<2xi8>
      func.call @f0(%arg0, %c1_i8) : (memref<2xi8>, i8) -> ()
    }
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
    call @f1(%alloc, %alloc_0, %c1) : (memref<2xi8>, memref<2xi8>, index) -> ()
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
// CHECK: 1
