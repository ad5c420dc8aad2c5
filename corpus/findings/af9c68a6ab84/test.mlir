// RUN: mlir-opt '--pass-pipeline=builtin.module(affine-loop-fusion)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_0 : memref<8xi16> = dense<0>
  memref.global "private" constant @input : memref<8xi16> = dense<0>
  func.func @f0(%arg0: memref<8xi16>, %arg1: i16) {
    affine.store %arg1, %arg0[2] : memref<8xi16>
    return
  }
  func.func @f1(%arg0: memref<8xi16>, %arg1: memref<8xi16>, %arg2: i16) {
    affine.for %arg3 = 0 to 8 {
      %0 = affine.load %arg0[%arg3] : memref<8xi16>
      affine.store %0, %arg1[%arg3] : memref<8xi16>
    }
    affine.for %arg3 = 0 to 8 {
      %0 = affine.load %arg0[%arg3] : memref<8xi16>
      func.call @f0(%arg0, %arg2) : (memref<8xi16>, i16) -> ()
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<8xi16>
    %0 = memref.get_global @input : memref<8xi16>
    memref.copy %0, %alloc : memref<8xi16> to memref<8xi16>
    %alloc_0 = memref.alloc() : memref<8xi16>
    %1 = memref.get_global @input_0 : memref<8xi16>
    memref.copy %1, %alloc_0 : memref<8xi16> to memref<8xi16>
    %c-2_i16 = arith.constant -2 : i16
    call @f1(%alloc, %alloc_0, %c-2_i16) : (memref<8xi16>, memref<8xi16>, i16) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<8xi16>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %2 = memref.load %alloc[%arg0] : memref<8xi16>
      vector.print %2 : i16
    }
    %dim_1 = memref.dim %alloc_0, %c0 : memref<8xi16>
    scf.for %arg0 = %c0 to %dim_1 step %c1 {
      %2 = memref.load %alloc_0[%arg0] : memref<8xi16>
      vector.print %2 : i16
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: -2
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
