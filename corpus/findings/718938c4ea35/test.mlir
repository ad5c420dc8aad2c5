// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate))' %s \
// RUN: | sed /memref.dealloc/d \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<4xi16> = dense<0>
  func.func @f0(%arg0: memref<4xi16>, %arg1: index) {
    affine.for %arg2 = 0 to 3 {
      %0 = memref.load %arg0[%arg1] : memref<4xi16>
      affine.store %0, %arg0[%arg2] : memref<4xi16>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<4xi16>
    %0 = memref.get_global @input : memref<4xi16>
    memref.copy %0, %alloc : memref<4xi16> to memref<4xi16>
    %c0 = arith.constant 0 : index
    call @f0(%alloc, %c0) : (memref<4xi16>, index) -> ()
    %dim = memref.dim %alloc, %c0 : memref<4xi16>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<4xi16>
      vector.print %1 : i16
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
