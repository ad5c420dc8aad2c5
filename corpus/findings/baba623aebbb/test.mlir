// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2xi32> = dense<0>
  func.func @f1(%arg0: memref<2xi32>, %arg1: i32, %arg2: i32) {
    %c1 = arith.constant 1 : index
    %idx-9223372036854775806 = index.constant -9223372036854775806
    %idx2 = index.constant 2
    %idx5270498306774157604 = index.constant 5270498306774157604
    %0 = affine.for %arg3 = -3 to -6 step 2 iter_args(%arg4 = %arg1) -> (i32) {
      func.call @effect() : () -> ()
      %c0_i32 = arith.constant 0 : i32
      affine.yield %c0_i32 : i32
    }
    scf.for %arg3 = %idx-9223372036854775806 to %idx2 step %idx5270498306774157604 {
      memref.store %arg2, %arg0[%c1] : memref<2xi32>
    }
    return
  }
  func.func private @effect() {
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2xi32>
    %0 = memref.get_global @input : memref<2xi32>
    memref.copy %0, %alloc : memref<2xi32> to memref<2xi32>
    %c1_i32 = arith.constant 1 : i32
    call @f1(%alloc, %c1_i32, %c1_i32) : (memref<2xi32>, i32, i32) -> ()
    %c0 = arith.constant 0 : index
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
// CHECK: 1
