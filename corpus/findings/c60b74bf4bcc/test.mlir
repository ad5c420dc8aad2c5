// RUN: mlir-opt '--pass-pipeline=builtin.module(buffer-deallocation-pipeline)' %s \
// RUN: | mlir-opt --convert-bufferization-to-memref --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_1 : memref<i8> = dense<0>
  memref.global "private" constant @input_0 : memref<8xi8> = dense<0>
  memref.global "private" constant @input : memref<i8> = dense<9>
  func.func @f0(%arg0: i8, %arg1: memref<i8>, %arg2: index, %arg3: memref<8xi8>, %arg4: memref<i8>, %arg5: i8) -> memref<i8> {
    %c-1_i8 = arith.constant -1 : i8
    %c8 = arith.constant 8 : index
    %c1 = arith.constant 1 : index
    %c1_i8 = arith.constant 1 : i8
    %c7 = arith.constant 7 : index
    %0 = scf.for %arg6 = %arg2 to %c8 step %c1 iter_args(%arg7 = %arg1) -> (memref<i8>) {
      %alloc_1 = memref.alloc() : memref<i8>
      scf.yield %alloc_1 : memref<i8>
    }
    %1 = arith.cmpi sge, %arg0, %c1_i8 : i8
    cf.cond_br %1, ^bb3, ^bb1
  ^bb1:  // pred: ^bb0
    %alloc = memref.alloc() : memref<i8>
    memref.store %c-1_i8, %alloc[] : memref<i8>
    cf.br ^bb2(%alloc : memref<i8>)
  ^bb2(%2: memref<i8>):  // 2 preds: ^bb1, ^bb3
    %3 = memref.load %arg3[%c7] : memref<8xi8>
    %alloc_0 = memref.alloc() : memref<i8>
    memref.store %3, %alloc_0[] : memref<i8>
    return %0 : memref<i8>
  ^bb3:  // pred: ^bb0
    memref.store %arg5, %arg1[] : memref<i8>
    cf.br ^bb2(%arg4 : memref<i8>)
  }
  func.func @main() {
    %c0_i8 = arith.constant 0 : i8
    %alloc = memref.alloc() : memref<i8>
    %0 = memref.get_global @input : memref<i8>
    memref.copy %0, %alloc : memref<i8> to memref<i8>
    %c0 = arith.constant 0 : index
    %alloc_0 = memref.alloc() : memref<8xi8>
    %1 = memref.get_global @input_0 : memref<8xi8>
    memref.copy %1, %alloc_0 : memref<8xi8> to memref<8xi8>
    %alloc_1 = memref.alloc() : memref<i8>
    %2 = memref.get_global @input_1 : memref<i8>
    memref.copy %2, %alloc_1 : memref<i8> to memref<i8>
    %3 = call @f0(%c0_i8, %alloc, %c0, %alloc_0, %alloc_1, %c0_i8) : (i8, memref<i8>, index, memref<8xi8>, memref<i8>, i8) -> memref<i8>
    %4 = memref.load %3[] : memref<i8>
    vector.print %4 : i8
    %5 = memref.load %alloc[] : memref<i8>
    vector.print %5 : i8
    %dim = memref.dim %alloc_0, %c0 : memref<8xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %7 = memref.load %alloc_0[%arg0] : memref<8xi8>
      vector.print %7 : i8
    }
    %6 = memref.load %alloc_1[] : memref<i8>
    vector.print %6 : i8
    return
  }
}

// CHECK: {{.+}}
// CHECK: 9
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: use after free in the 'bufferization.clone' made from `%0 = scf.for %arg6 = %arg2 to %c8 step %c1 iter_args(%arg7 = %arg1) -> (memref<i8>) {...}`
