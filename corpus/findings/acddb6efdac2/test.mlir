// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-tile{tile-size=2}))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<4xi32> = dense<0>
  func.func @f2(%arg0: memref<4xi32>) {
    affine.for %arg1 = 0 to 3 {
      affine.for %arg2 = 0 to 3 {
        %0 = affine.load %arg0[%arg2] : memref<4xi32>
        %1 = affine.load %arg0[%arg2] : memref<4xi32>
        %c1_i32 = arith.constant 1 : i32
        %2 = affine.load %arg0[%arg2 + 1] : memref<4xi32>
        %3 = arith.addi %2, %c1_i32 : i32
        affine.store %3, %arg0[%arg2 + 1] : memref<4xi32>
        %4 = arith.addi %1, %0 : i32
        affine.store %4, %arg0[%arg2] : memref<4xi32>
      }
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<4xi32>
    %0 = memref.get_global @input : memref<4xi32>
    memref.copy %0, %alloc : memref<4xi32> to memref<4xi32>
    call @f2(%alloc) : (memref<4xi32>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<4xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<4xi32>
      vector.print %1 : i32
    }
    return
  }
}

// CHECK: 0
// CHECK: 14
// CHECK: 14
// CHECK: 3
