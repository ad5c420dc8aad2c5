// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate))' %s \
// RUN: | sed /memref.dealloc/d \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<4xi32> = dense<0>
  func.func @f0(%arg0: memref<4xi32>, %arg1: index, %arg2: i32) {
    affine.store %arg2, %arg0[%arg1] : memref<4xi32>
    %subview = memref.subview %arg0[1] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: 1>>
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<4xi32>
    %0 = memref.get_global @input : memref<4xi32>
    memref.copy %0, %alloc : memref<4xi32> to memref<4xi32>
    %c1 = arith.constant 1 : index
    %c7_i32 = arith.constant 7 : i32
    call @f0(%alloc, %c1, %c7_i32) : (memref<4xi32>, index, i32) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<4xi32>
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<4xi32>
      vector.print %1 : i32
    }
    return
  }
}

// CHECK: 0
// CHECK: 7
// CHECK: 0
// CHECK: 0
