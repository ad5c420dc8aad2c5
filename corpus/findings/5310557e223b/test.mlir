// RUN: mlir-opt '--pass-pipeline=builtin.module(scf-for-loop-range-folding)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2xindex> = dense<0>
  func.func @f0(%arg0: memref<2xindex>, %arg1: index, %arg2: index, %arg3: index) {
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %c6 = arith.constant 6 : index
    %0 = arith.subi %arg2, %arg1 : index
    scf.for %arg4 = %idx0 to %c6 step %idx1 {
      %1 = arith.muli %arg4, %0 : index
      memref.store %arg3, %arg0[%idx0] : memref<2xindex>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2xindex>
    %0 = memref.get_global @input : memref<2xindex>
    memref.copy %0, %alloc : memref<2xindex> to memref<2xindex>
    %c-9223372036854775802 = arith.constant -9223372036854775802 : index
    %c2 = arith.constant 2 : index
    %c-2 = arith.constant -2 : index
    call @f0(%alloc, %c-9223372036854775802, %c2, %c-2) : (memref<2xindex>, index, index, index) -> ()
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

// CHECK: -2
// CHECK: 0
