// RUN: mlir-opt '--pass-pipeline=builtin.module(affine-loop-fusion)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<6xi32> = dense<0>
  func.func @f1(%arg0: memref<6xi32>, %arg1: i32) {
    %c2 = arith.constant 2 : index
    %c0_i32 = arith.constant 0 : i32
    affine.for %arg2 = 0 to 6 {
      affine.store %arg1, %arg0[%arg2] : memref<6xi32>
    }
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [2], sizes: [4], strides: [1] : memref<6xi32> to memref<4xi32, strided<[1], offset: 2>>
    memref.store %c0_i32, %reinterpret_cast[%c2] : memref<4xi32, strided<[1], offset: 2>>
    affine.for %arg2 = 0 to 6 {
      %0 = affine.load %arg0[%arg2] : memref<6xi32>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<6xi32>
    %0 = memref.get_global @input : memref<6xi32>
    memref.copy %0, %alloc : memref<6xi32> to memref<6xi32>
    %c6_i32 = arith.constant 6 : i32
    call @f1(%alloc, %c6_i32) : (memref<6xi32>, i32) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<6xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<6xi32>
      vector.print %1 : i32
    }
    return
  }
}

// CHECK: 6
// CHECK: 6
// CHECK: 6
// CHECK: 6
// CHECK: 0
// CHECK: 6
