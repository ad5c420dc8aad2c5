// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2xi32> = dense<[1, 6]>
  func.func @f0(%arg0: memref<2xi32>, %arg1: i32, %arg2: i32, %arg3: index) {
    %0 = affine.for %arg4 = 0 to 3 iter_args(%arg5 = %arg1) -> (i32) {
      %1 = affine.load %arg0[1] : memref<2xi32>
      %2 = arith.muli %1, %arg5 : i32
      affine.store %2, %arg0[1] : memref<2xi32>
      affine.yield %arg2 : i32
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2xi32>
    %0 = memref.get_global @input : memref<2xi32>
    memref.copy %0, %alloc : memref<2xi32> to memref<2xi32>
    %c6_i32 = arith.constant 6 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    call @f0(%alloc, %c6_i32, %c1_i32, %c0) : (memref<2xi32>, i32, i32, index) -> ()
    %dim = memref.dim %alloc, %c0 : memref<2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<2xi32>
      vector.print %1 : i32
    }
    return
  }
}

// CHECK: 1
// CHECK: 36
