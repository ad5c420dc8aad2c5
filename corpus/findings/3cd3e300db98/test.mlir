// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-tile{tile-size=3}))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<7x7xi16> = dense<0>
  func.func @f1(%arg0: index, %arg1: memref<7x7xi16>, %arg2: index, %arg3: i16, %arg4: i16) {
    affine.for %arg5 = 0 to %arg0 {
      affine.for %arg6 = 0 to 5 {
        affine.store %arg3, %arg1[%arg5, %arg6] : memref<7x7xi16>
        affine.store %arg4, %arg1[%arg6, %arg2] : memref<7x7xi16>
      }
    }
    return
  }
  func.func @main() {
    %c3 = arith.constant 3 : index
    %alloc = memref.alloc() : memref<7x7xi16>
    %0 = memref.get_global @input : memref<7x7xi16>
    memref.copy %0, %alloc : memref<7x7xi16> to memref<7x7xi16>
    %c4 = arith.constant 4 : index
    %c1_i16 = arith.constant 1 : i16
    %c5_i16 = arith.constant 5 : i16
    call @f1(%c3, %alloc, %c4, %c1_i16, %c5_i16) : (index, memref<7x7xi16>, index, i16, i16) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<7x7xi16>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<7x7xi16>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<7x7xi16>
        vector.print %1 : i16
      }
    }
    return
  }
}

// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 5
// CHECK: 0
// CHECK: 0
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 5
// CHECK: 0
// CHECK: 0
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 5
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 5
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
