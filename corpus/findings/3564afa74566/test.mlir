// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2x4xi32> = dense<[[1, 2, 3, 4], [5, 6, 7, 8]]>
  func.func @f(%arg0: memref<2x4xi32>) {
    affine.for %arg1 = 0 to 2 {
      affine.for %arg2 = 0 to 3 {
        %0 = affine.load %arg0[%arg1, 1] : memref<2x4xi32>
        affine.store %0, %arg0[1, %arg2] : memref<2x4xi32>
      }
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2x4xi32>
    %0 = memref.get_global @input : memref<2x4xi32>
    memref.copy %0, %alloc : memref<2x4xi32> to memref<2x4xi32>
    call @f(%alloc) : (memref<2x4xi32>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2x4xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<2x4xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<2x4xi32>
        vector.print %1 : i32
      }
    }
    return
  }
}

// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 4
// CHECK: 2
// CHECK: 2
// CHECK: 2
// CHECK: 8
