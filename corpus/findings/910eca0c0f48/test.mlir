// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<8xi16> = dense<0>
  func.func @f0(%arg0: memref<8xi16>, %arg1: i16, %arg2: i16, %arg3: index) {
    %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [4, 2] : memref<8xi16> into memref<4x2xi16>
    affine.for %arg4 = 0 to 8 {
      affine.store %arg1, %arg0[%arg4] : memref<8xi16>
      affine.store %arg2, %expand_shape[%arg3, %arg3] : memref<4x2xi16>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<8xi16>
    %0 = memref.get_global @input : memref<8xi16>
    memref.copy %0, %alloc : memref<8xi16> to memref<8xi16>
    %c1_i16 = arith.constant 1 : i16
    %c9_i16 = arith.constant 9 : i16
    %c1 = arith.constant 1 : index
    call @f0(%alloc, %c1_i16, %c9_i16, %c1) : (memref<8xi16>, i16, i16, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<8xi16>
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<8xi16>
      vector.print %1 : i16
    }
    return
  }
}

// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 9
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
