// RUN: mlir-opt '--pass-pipeline=builtin.module(scf-for-loop-range-folding)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2xindex> = dense<0>
  func.func @f1(%arg0: index, %arg1: memref<2xindex>) {
    %c0 = arith.constant 0 : index
    %idx5 = index.constant 5
    %idx1 = index.constant 1
    scf.for %arg2 = %c0 to %idx5 step %idx1 {
      %0 = arith.muli %arg2, %arg0 : index
      %c0_0 = arith.constant 0 : index
      memref.store %0, %arg1[%c0_0] : memref<2xindex>
    }
    return
  }
  func.func @main() {
    %c3950029695195595642 = arith.constant 3950029695195595642 : index
    %alloc = memref.alloc() : memref<2xindex>
    %0 = memref.get_global @input : memref<2xindex>
    memref.copy %0, %alloc : memref<2xindex> to memref<2xindex>
    call @f1(%c3950029695195595642, %alloc) : (index, memref<2xindex>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2xindex>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<2xindex>
      %2 = arith.index_cast %1 : index to i64
      vector.print %2 : i64
    }
    return
  }
}

// CHECK: -2646625292927169048
// CHECK: 0
