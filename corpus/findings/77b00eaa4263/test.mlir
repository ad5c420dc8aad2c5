// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-tile{tile-size=3}))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<6x6xindex> = dense<[[7, 7, 7, 1, -1, 4], [8, 1, 4, 5, 9, 7], [4, 0, 4, 3, -2, 5], [8, 4, 2, 5, 0, 3], [1, 8, 9, 8, 0, -2], [-1, 1, 9, 2, 6, -2]]>
  func.func private @f0(%arg0: memref<6x6xindex>, %arg1: index) {
    affine.store %arg1, %arg0[(symbol(%arg1) * -8) mod 6, 3] : memref<6x6xindex>
    return
  }
  func.func @f2(%arg0: memref<6x6xindex>) {
    affine.for %arg1 = 0 to 2 {
      affine.for %arg2 = 0 to 4 {
        %0 = affine.load %arg0[%arg1, %arg2] : memref<6x6xindex>
        func.call @f0(%arg0, %0) : (memref<6x6xindex>, index) -> ()
      }
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<6x6xindex>
    %0 = memref.get_global @input : memref<6x6xindex>
    memref.copy %0, %alloc : memref<6x6xindex> to memref<6x6xindex>
    call @f2(%alloc) : (memref<6x6xindex>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<6x6xindex>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<6x6xindex>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<6x6xindex>
        %2 = arith.index_cast %1 : index to i64
        vector.print %2 : i64
      }
    }
    return
  }
}

// CHECK: 7
// CHECK: 7
// CHECK: 7
// CHECK: 1
// CHECK: -1
// CHECK: 4
// CHECK: 8
// CHECK: 1
// CHECK: 4
// CHECK: 5
// CHECK: 9
// CHECK: 7
// CHECK: 4
// CHECK: 0
// CHECK: 4
// CHECK: 5
// CHECK: -2
// CHECK: 5
// CHECK: 8
// CHECK: 4
// CHECK: 2
// CHECK: 5
// CHECK: 0
// CHECK: 3
// CHECK: 1
// CHECK: 8
// CHECK: 9
// CHECK: 4
// CHECK: 0
// CHECK: -2
// CHECK: -1
// CHECK: 1
// CHECK: 9
// CHECK: 2
// CHECK: 6
// CHECK: -2
