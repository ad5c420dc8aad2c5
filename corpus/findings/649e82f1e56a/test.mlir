// RUN: mlir-opt '--pass-pipeline=builtin.module(loop-invariant-code-motion)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2x2xi16> = dense<0>
  func.func @f1(%arg0: index, %arg1: memref<2x2xi16, strided<[?, 1]>>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    scf.for %arg2 = %c0 to %arg0 step %c1 {
      %collapse_shape = memref.collapse_shape %arg1 [[0, 1]] : memref<2x2xi16, strided<[?, 1]>> into memref<4xi16, strided<[1]>>
    }
    return
  }
  func.func @main() {
    %c-2 = arith.constant -2 : index
    %alloc = memref.alloc() : memref<6xi16>
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [0], sizes: [2, 2], strides: [4, 1] : memref<6xi16> to memref<2x2xi16, strided<[4, 1]>>
    %0 = memref.get_global @input : memref<2x2xi16>
    memref.copy %0, %reinterpret_cast : memref<2x2xi16> to memref<2x2xi16, strided<[4, 1]>>
    %cast = memref.cast %reinterpret_cast : memref<2x2xi16, strided<[4, 1]>> to memref<2x2xi16, strided<[?, 1]>>
    call @f1(%c-2, %cast) : (index, memref<2x2xi16, strided<[?, 1]>>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %cast, %c0 : memref<2x2xi16, strided<[?, 1]>>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %cast, %c1 : memref<2x2xi16, strided<[?, 1]>>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %cast[%arg0, %arg1] : memref<2x2xi16, strided<[?, 1]>>
        vector.print %1 : i16
      }
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: collapsing what is not contiguous in `%collapse_shape = memref.collapse_shape %arg1 [[0, 1]] : memref<2x2xi16, strided<[?, 1]>> into memref<4xi16, strided<[1]>>`
