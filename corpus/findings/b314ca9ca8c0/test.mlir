// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<6x2xindex> = dense<[[1, 2], [3, 4], [5, 6], [7, 8], [9, 10], [11, 12]]>
  func.func @f0(%arg0: memref<6x2xindex>, %arg1: index) {
    affine.for %arg2 = 0 to 2 {
      affine.for %arg3 = 0 to 2 {
        %c2 = arith.constant 2 : index
        %0 = arith.addi %arg3, %c2 : index
        %1 = memref.load %arg0[%0, %arg1] : memref<6x2xindex>
        affine.store %1, %arg0[%arg2 + 2, %arg1] : memref<6x2xindex>
      }
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<6x2xindex>
    %0 = memref.get_global @input : memref<6x2xindex>
    memref.copy %0, %alloc : memref<6x2xindex> to memref<6x2xindex>
    %c1 = arith.constant 1 : index
    call @f0(%alloc, %c1) : (memref<6x2xindex>, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<6x2xindex>
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<6x2xindex>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<6x2xindex>
        %2 = arith.index_cast %1 : index to i64
        vector.print %2 : i64
      }
    }
    return
  }
}

// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 4
// CHECK: 5
// CHECK: 8
// CHECK: 7
// CHECK: 8
// CHECK: 9
// CHECK: 10
// CHECK: 11
// CHECK: 12
