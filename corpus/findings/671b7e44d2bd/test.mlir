// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll-jam))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --memref-expand --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<5x5xi32> = dense<[[2147483647, 1429363614, 8, 257, 5], [2147483647, 262, 4, -386984944, 362569206], [0, 1, -1080733422, -720605928, -526461478], [2, -2147483642, 2, -2147483647, 3], [127, 8, 2, 3, 6]]>
  func.func @f2(%arg0: memref<5x5xi32>, %arg1: i32) {
    affine.for %arg2 = 0 to 5 {
      affine.for %arg3 = 0 to 4 {
        %c3 = arith.constant 3 : index
        %0 = memref.atomic_rmw minu %arg1, %arg0[%c3, %arg3] : (i32, memref<5x5xi32>) -> i32
        affine.store %0, %arg0[%arg2, 3] : memref<5x5xi32>
      }
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<5x5xi32>
    %0 = memref.get_global @input : memref<5x5xi32>
    memref.copy %0, %alloc : memref<5x5xi32> to memref<5x5xi32>
    %c1_i32 = arith.constant 1 : i32
    call @f2(%alloc, %c1_i32) : (memref<5x5xi32>, i32) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<5x5xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<5x5xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<5x5xi32>
        vector.print %1 : i32
      }
    }
    return
  }
}

// CHECK: 2147483647
// CHECK: 1429363614
// CHECK: 8
// CHECK: -2147483647
// CHECK: 5
// CHECK: 2147483647
// CHECK: 262
// CHECK: 4
// CHECK: 1
// CHECK: 362569206
// CHECK: 0
// CHECK: 1
// CHECK: -1080733422
// CHECK: 1
// CHECK: -526461478
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 3
// CHECK: 127
// CHECK: 8
// CHECK: 2
// CHECK: 1
// CHECK: 6
