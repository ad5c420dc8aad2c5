// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate))' %s \
// RUN: | sed /memref.dealloc/d \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_0 : memref<2xi16> = dense<0>
  memref.global "private" constant @input : memref<2xi16> = dense<0>
  func.func @f0(%arg0: memref<2xi16>, %arg1: memref<2xi16>, %arg2: i1, %arg3: index) {
    %0 = affine.load %arg0[%arg3] : memref<2xi16>
    scf.if %arg2 {
      affine.store %0, %arg1[%arg3] : memref<2xi16>
    } else {
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2xi16>
    %0 = memref.get_global @input : memref<2xi16>
    memref.copy %0, %alloc : memref<2xi16> to memref<2xi16>
    %alloc_0 = memref.alloc() : memref<2xi16>
    %1 = memref.get_global @input_0 : memref<2xi16>
    memref.copy %1, %alloc_0 : memref<2xi16> to memref<2xi16>
    %false = arith.constant false
    %c0 = arith.constant 0 : index
    call @f0(%alloc, %alloc_0, %false, %c0) : (memref<2xi16>, memref<2xi16>, i1, index) -> ()
    %dim = memref.dim %alloc, %c0 : memref<2xi16>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %2 = memref.load %alloc[%arg0] : memref<2xi16>
      vector.print %2 : i16
    }
    %dim_1 = memref.dim %alloc_0, %c0 : memref<2xi16>
    scf.for %arg0 = %c0 to %dim_1 step %c1 {
      %2 = memref.load %alloc_0[%arg0] : memref<2xi16>
      vector.print %2 : i16
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
