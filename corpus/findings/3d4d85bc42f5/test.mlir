// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll-jam))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<8x8xindex> = dense<0>
  func.func @f1(%arg0: memref<8x8xindex>, %arg1: index, %arg2: index) {
    affine.for %arg3 = 0 to 5 {
      affine.for %arg4 = 0 to 6 {
        affine.store %arg2, %arg0[%arg3, %arg4 + 1] : memref<8x8xindex>
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %subview = memref.subview %arg0[1, %c0] [4, 8] [2, %c1] : memref<8x8xindex> to memref<4x8xindex, strided<[16, ?], offset: ?>>
        affine.store %arg1, %subview[%arg3 mod 4, %arg4] : memref<4x8xindex, strided<[16, ?], offset: ?>>
      }
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<8x8xindex>
    %0 = memref.get_global @input : memref<8x8xindex>
    memref.copy %0, %alloc : memref<8x8xindex> to memref<8x8xindex>
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    call @f1(%alloc, %c0, %c8) : (memref<8x8xindex>, index, index) -> ()
    %dim = memref.dim %alloc, %c0 : memref<8x8xindex>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<8x8xindex>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<8x8xindex>
        %2 = arith.index_cast %1 : index to i64
        vector.print %2 : i64
      }
    }
    return
  }
}

// CHECK: 0
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 8
// CHECK: 0
// CHECK: 0
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 0
// CHECK: 0
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 0
// CHECK: 0
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8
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
