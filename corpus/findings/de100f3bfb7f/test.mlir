// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2xi32> = dense<0>
  func.func @f1(%arg0: memref<2xi32>, %arg1: index, %arg2: index, %arg3: i32) {
    %0 = affine.load %arg0[%arg2] : memref<2xi32>
    %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [2, 1] : memref<2xi32> into memref<2x1xi32>
    affine.store %arg3, %arg0[1] : memref<2xi32>
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2xi32>
    %0 = memref.get_global @input : memref<2xi32>
    memref.copy %0, %alloc : memref<2xi32> to memref<2xi32>
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %c4_i32 = arith.constant 4 : i32
    call @f1(%alloc, %c4, %c0, %c4_i32) : (memref<2xi32>, index, index, i32) -> ()
    %dim = memref.dim %alloc, %c0 : memref<2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<2xi32>
      vector.print %1 : i32
    }
    return
  }
}

// CHECK: 0
// CHECK: 4

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: element 1 of argument 0 is 0, not 4
