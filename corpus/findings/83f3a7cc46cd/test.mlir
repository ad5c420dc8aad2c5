// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=3}))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<4x4xindex> = dense<0>
  func.func @f1(%arg0: memref<4x4xindex>, %arg1: index) {
    affine.for %arg2 = 0 to 3 {
      affine.for %arg3 = 0 to 2 {
        affine.store %arg1, %arg0[%arg3, %arg3] : memref<4x4xindex>
        affine.store %arg2, %arg0[%arg2, (%arg2 * 6) mod 4] : memref<4x4xindex>
      }
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<4x4xindex>
    %0 = memref.get_global @input : memref<4x4xindex>
    memref.copy %0, %alloc : memref<4x4xindex> to memref<4x4xindex>
    %c2 = arith.constant 2 : index
    call @f1(%alloc, %c2) : (memref<4x4xindex>, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<4x4xindex>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<4x4xindex>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<4x4xindex>
        %2 = arith.index_cast %1 : index to i64
        vector.print %2 : i64
      }
    }
    return
  }
}

// CHECK: 2
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 2
// CHECK: 1
// CHECK: 0
// CHECK: 2
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
