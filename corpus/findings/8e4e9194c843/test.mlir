// RUN: mlir-opt '--pass-pipeline=builtin.module(buffer-deallocation-pipeline)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_2 : memref<i32> = dense<5>
  memref.global "private" constant @input_1 : memref<i32> = dense<5>
  memref.global "private" constant @input_0 : memref<4xindex> = dense<0>
  memref.global "private" constant @input : memref<index> = dense<2>
  func.func @f0(%arg0: memref<index>, %arg1: memref<4xindex>, %arg2: index, %arg3: i1, %arg4: memref<i32>, %arg5: memref<i32>) {
    %c3 = arith.constant 3 : index
    %c6 = arith.constant 6 : index
    %c2 = arith.constant 2 : index
    %c12_i32 = arith.constant 12 : i32
    %c1 = arith.constant 1 : index
    %0 = scf.for unsigned %arg6 = %c3 to %c6 step %c2 iter_args(%arg7 = %arg0) -> (memref<index>) {
      %alloc = memref.alloc() : memref<index>
      scf.yield %alloc : memref<index>
    }
    cf.cond_br %arg3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = memref.load %0[] : memref<index>
    %c0 = arith.constant 0 : index
    %2 = memref.load %arg0[] : memref<index>
    %3 = arith.addi %2, %c0 : index
    memref.store %1, %arg1[%c1] : memref<4xindex>
    cf.br ^bb4(%arg5 : memref<i32>)
  ^bb2:  // pred: ^bb0
    cf.br ^bb4(%arg4 : memref<i32>)
  ^bb3:  // no predecessors
    cf.br ^bb4(%arg4 : memref<i32>)
  ^bb4(%4: memref<i32>):  // 3 preds: ^bb1, ^bb2, ^bb3
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<index>
    %0 = memref.get_global @input : memref<index>
    memref.copy %0, %alloc : memref<index> to memref<index>
    %alloc_0 = memref.alloc() : memref<4xindex>
    %1 = memref.get_global @input_0 : memref<4xindex>
    memref.copy %1, %alloc_0 : memref<4xindex> to memref<4xindex>
    %c3 = arith.constant 3 : index
    %true = arith.constant true
    %alloc_1 = memref.alloc() : memref<i32>
    %2 = memref.get_global @input_1 : memref<i32>
    memref.copy %2, %alloc_1 : memref<i32> to memref<i32>
    %alloc_2 = memref.alloc() : memref<i32>
    %3 = memref.get_global @input_2 : memref<i32>
    memref.copy %3, %alloc_2 : memref<i32> to memref<i32>
    call @f0(%alloc, %alloc_0, %c3, %true, %alloc_1, %alloc_2) : (memref<index>, memref<4xindex>, index, i1, memref<i32>, memref<i32>) -> ()
    %4 = memref.load %alloc[] : memref<index>
    %5 = arith.index_cast %4 : index to i64
    vector.print %5 : i64
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc_0, %c0 : memref<4xindex>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %8 = memref.load %alloc_0[%arg0] : memref<4xindex>
      %9 = arith.index_cast %8 : index to i64
      vector.print %9 : i64
    }
    %6 = memref.load %alloc_1[] : memref<i32>
    vector.print %6 : i32
    %7 = memref.load %alloc_2[] : memref<i32>
    vector.print %7 : i32
    return
  }
}

// CHECK: 2
// CHECK: 0
// CHECK: {{.+}}
// CHECK: 0
// CHECK: 0
// CHECK: 5
// CHECK: 5

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: use after free in `%1 = memref.load %0[] : memref<index>`
