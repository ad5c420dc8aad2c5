// RUN: mlir-opt '--pass-pipeline=builtin.module(buffer-deallocation-pipeline)' %s \
// RUN: | mlir-opt --convert-bufferization-to-memref --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_1 : memref<i32> = dense<3>
  memref.global "private" constant @input_0 : memref<4xi32> = dense<0>
  memref.global "private" constant @input : memref<i32> = dense<3>
  func.func @f0(%arg0: memref<i32>, %arg1: memref<4xi32>, %arg2: i32, %arg3: i1, %arg4: index, %arg5: memref<i32>) -> memref<i32> {
    %c0 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    %c1 = arith.constant 1 : index
    %c-1_i32 = arith.constant -1 : i32
    %c8 = arith.constant 8 : index
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg6 = %c0 to %c7 step %c1 iter_args(%arg7 = %arg0) -> (memref<i32>) {
      %alloc_1 = memref.alloc() : memref<i32>
      %5 = memref.load %arg7[] : memref<i32>
      scf.yield %alloc_1 : memref<i32>
    }
    %1 = arith.muli %c-1_i32, %arg2 : i32
    cf.cond_br %arg3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%arg5 : memref<i32>)
  ^bb2:  // pred: ^bb0
    %alloc = memref.alloc() : memref<i32>
    cf.br ^bb3(%alloc : memref<i32>)
  ^bb3(%2: memref<i32>):  // 2 preds: ^bb1, ^bb2
    %3 = memref.load %2[] : memref<i32>
    %alloc_0 = memref.alloc(%c8) : memref<?xi32>
    memref.store %3, %alloc_0[%arg4] : memref<?xi32>
    %4 = memref.load %alloc_0[%c5] : memref<?xi32>
    memref.store %4, %arg1[%c2] : memref<4xi32>
    return %0 : memref<i32>
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<i32>
    %0 = memref.get_global @input : memref<i32>
    memref.copy %0, %alloc : memref<i32> to memref<i32>
    %alloc_0 = memref.alloc() : memref<4xi32>
    %1 = memref.get_global @input_0 : memref<4xi32>
    memref.copy %1, %alloc_0 : memref<4xi32> to memref<4xi32>
    %c1_i32 = arith.constant 1 : i32
    %false = arith.constant false
    %c3 = arith.constant 3 : index
    %alloc_1 = memref.alloc() : memref<i32>
    %2 = memref.get_global @input_1 : memref<i32>
    memref.copy %2, %alloc_1 : memref<i32> to memref<i32>
    %3 = call @f0(%alloc, %alloc_0, %c1_i32, %false, %c3, %alloc_1) : (memref<i32>, memref<4xi32>, i32, i1, index, memref<i32>) -> memref<i32>
    %4 = memref.load %3[] : memref<i32>
    vector.print %4 : i32
    %5 = memref.load %alloc[] : memref<i32>
    vector.print %5 : i32
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc_0, %c0 : memref<4xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %7 = memref.load %alloc_0[%arg0] : memref<4xi32>
      vector.print %7 : i32
    }
    %6 = memref.load %alloc_1[] : memref<i32>
    vector.print %6 : i32
    return
  }
}

// CHECK: {{.+}}
// CHECK: 3
// CHECK: 0
// CHECK: 0
// CHECK: {{.+}}
// CHECK: 0
// CHECK: 3

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: use after free in the 'bufferization.clone' made from `%0 = scf.for %arg6 = %c0 to %c7 step %c1 iter_args(%arg7 = %arg0) -> (memref<i32>) {...}`
