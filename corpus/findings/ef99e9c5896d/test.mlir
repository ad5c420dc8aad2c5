// RUN: mlir-opt '--pass-pipeline=builtin.module(affine-loop-fusion)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_0 : memref<4x4xi16> = dense<0>
  memref.global "private" constant @input : memref<4x4xi16> = dense<0>
  func.func @f0(%arg0: i16, %arg1: memref<4x4xi16>, %arg2: memref<4x4xi16>, %arg3: index, %arg4: index) {
    %c1 = arith.constant 1 : index
    affine.for %arg5 = 0 to 4 {
      affine.store %arg0, %arg2[%arg3, %arg5] : memref<4x4xi16>
    }
    %subview = memref.subview %arg2[0, 0] [4, 4] [%c1, 1] : memref<4x4xi16> to memref<4x4xi16, strided<[?, 1]>>
    memref.copy %arg1, %subview : memref<4x4xi16> to memref<4x4xi16, strided<[?, 1]>>
    affine.for %arg5 = 0 to 4 {
      %0 = affine.load %arg2[%arg4, %arg5] : memref<4x4xi16>
    }
    return
  }
  func.func @main() {
    %c1_i16 = arith.constant 1 : i16
    %alloc = memref.alloc() : memref<4x4xi16>
    %0 = memref.get_global @input : memref<4x4xi16>
    memref.copy %0, %alloc : memref<4x4xi16> to memref<4x4xi16>
    %alloc_0 = memref.alloc() : memref<4x4xi16>
    %1 = memref.get_global @input_0 : memref<4x4xi16>
    memref.copy %1, %alloc_0 : memref<4x4xi16> to memref<4x4xi16>
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    call @f0(%c1_i16, %alloc, %alloc_0, %c1, %c2) : (i16, memref<4x4xi16>, memref<4x4xi16>, index, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<4x4xi16>
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = memref.dim %alloc, %c1 : memref<4x4xi16>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %2 = memref.load %alloc[%arg0, %arg1] : memref<4x4xi16>
        vector.print %2 : i16
      }
    }
    %dim_1 = memref.dim %alloc_0, %c0 : memref<4x4xi16>
    scf.for %arg0 = %c0 to %dim_1 step %c1 {
      %dim_2 = memref.dim %alloc_0, %c1 : memref<4x4xi16>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %2 = memref.load %alloc_0[%arg0, %arg1] : memref<4x4xi16>
        vector.print %2 : i16
      }
    }
    return
  }
}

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
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
