// RUN: mlir-opt '--pass-pipeline=builtin.module(affine-loop-fusion)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<6xi32> = dense<0>
  func.func @f1(%arg0: memref<6xi32>, %arg1: i32, %arg2: index) {
    %c0 = arith.constant 0 : index
    %c-1_i32 = arith.constant -1 : i32
    affine.for %arg3 = 0 to 6 {
      affine.store %arg1, %arg0[%arg3] : memref<6xi32>
    }
    %subview = memref.subview %arg0[%c0] [6] [1] : memref<6xi32> to memref<6xi32, strided<[1], offset: ?>>
    affine.store %c-1_i32, %subview[symbol(%arg2)] : memref<6xi32, strided<[1], offset: ?>>
    affine.for %arg3 = 0 to 6 {
      %0 = affine.load %arg0[%arg3] : memref<6xi32>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<6xi32>
    %0 = memref.get_global @input : memref<6xi32>
    memref.copy %0, %alloc : memref<6xi32> to memref<6xi32>
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    call @f1(%alloc, %c1_i32, %c0) : (memref<6xi32>, i32, index) -> ()
    %dim = memref.dim %alloc, %c0 : memref<6xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<6xi32>
      vector.print %1 : i32
    }
    return
  }
}

// CHECK: -1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
