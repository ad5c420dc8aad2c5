// RUN: mlir-opt '--pass-pipeline=builtin.module(buffer-deallocation-pipeline)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<13xindex> = dense<0>
  func.func @f1(%arg0: index, %arg1: i1, %arg2: i8, %arg3: memref<13xindex>, %arg4: index) -> index {
    %c8 = arith.constant 8 : index
    %c7 = arith.constant 7 : index
    %c8_i8 = arith.constant 8 : i8
    %c1_i8 = arith.constant 1 : i8
    %c4_i8 = arith.constant 4 : i8
    %c1 = arith.constant 1 : index
    %alloc = memref.alloc() : memref<8xindex>
    %0 = memref.load %alloc[%c7] : memref<8xindex>
    memref.store %0, %alloc[%arg4] : memref<8xindex>
    %1 = scf.if %arg1 -> (i8) {
      scf.yield %c4_i8 : i8
    } else {
      scf.yield %c1_i8 : i8
    }
    %2 = arith.index_cast %1 : i8 to index
    %3 = arith.addi %c8_i8, %arg2 : i8
    memref.store %c1, %arg3[%c8] : memref<13xindex>
    %4 = arith.index_castui %arg0 : index to i8
    %5 = arith.index_castui %4 : i8 to index
    return %5 : index
  }
  func.func @main() {
    %c-2 = arith.constant -2 : index
    %true = arith.constant true
    %c7_i8 = arith.constant 7 : i8
    %alloc = memref.alloc() : memref<13xindex>
    %0 = memref.get_global @input : memref<13xindex>
    memref.copy %0, %alloc : memref<13xindex> to memref<13xindex>
    %c7 = arith.constant 7 : index
    %1 = call @f1(%c-2, %true, %c7_i8, %alloc, %c7) : (index, i1, i8, memref<13xindex>, index) -> index
    %2 = arith.index_cast %1 : index to i64
    vector.print %2 : i64
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<13xindex>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %3 = memref.load %alloc[%arg0] : memref<13xindex>
      %4 = arith.index_cast %3 : index to i64
      vector.print %4 : i64
    }
    return
  }
}

// CHECK: 254
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 1
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
