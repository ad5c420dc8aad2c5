// RUN: mlir-opt '--pass-pipeline=builtin.module(ownership-based-buffer-deallocation)' %s \
// RUN: | mlir-opt --bufferization-lower-deallocations --convert-bufferization-to-memref --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<i32> = dense<0>
  func.func @f0(%arg0: i1, %arg1: memref<i32>) {
    %alloc = memref.alloc() : memref<i32>
    %0 = scf.if %arg0 -> (memref<i32>) {
      scf.yield %arg1 : memref<i32>
    } else {
      scf.yield %alloc : memref<i32>
    }
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %1 = memref.load %0[] : memref<i32>
    return
  }
  func.func @main() {
    %false = arith.constant false
    %alloc = memref.alloc() : memref<i32>
    %0 = memref.get_global @input : memref<i32>
    memref.copy %0, %alloc : memref<i32> to memref<i32>
    call @f0(%false, %alloc) : (i1, memref<i32>) -> ()
    %1 = memref.load %alloc[] : memref<i32>
    vector.print %1 : i32
    return
  }
}

// CHECK: 0

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: use after free in `%1 = memref.load %0[] : memref<i32>`
