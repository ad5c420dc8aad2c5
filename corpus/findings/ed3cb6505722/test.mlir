// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate))' %s \
// RUN: | sed /memref.dealloc/d \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2x2xi8> = dense<0>
  func.func private @f0(%arg0: memref<2x2xi8>) {
    return
  }
  func.func @f2(%arg0: memref<2x2xi8>, %arg1: index, %arg2: index, %arg3: i8) {
    affine.store %arg3, %arg0[%arg1, %arg2] : memref<2x2xi8>
    call @f0(%arg0) : (memref<2x2xi8>) -> ()
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2x2xi8>
    %0 = memref.get_global @input : memref<2x2xi8>
    memref.copy %0, %alloc : memref<2x2xi8> to memref<2x2xi8>
    %c0 = arith.constant 0 : index
    %c0_i8 = arith.constant 0 : i8
    call @f2(%alloc, %c0, %c0, %c0_i8) : (memref<2x2xi8>, index, index, i8) -> ()
    %dim = memref.dim %alloc, %c0 : memref<2x2xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<2x2xi8>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<2x2xi8>
        vector.print %1 : i8
      }
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
