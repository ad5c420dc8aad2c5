// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<i32> = dense<3>
  func.func @f2(%arg0: i32, %arg1: index, %arg2: memref<i32, strided<[], offset: 1>>) {
    affine.for %arg3 = -3 to %arg1 {
      affine.store %arg0, %arg2[] : memref<i32, strided<[], offset: 1>>
    }
    return
  }
  func.func @main() {
    %c-1_i32 = arith.constant -1 : i32
    %c-6 = arith.constant -6 : index
    %alloc = memref.alloc() : memref<2xi32>
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [1], sizes: [], strides: [] : memref<2xi32> to memref<i32, strided<[], offset: 1>>
    %0 = memref.get_global @input : memref<i32>
    memref.copy %0, %reinterpret_cast : memref<i32> to memref<i32, strided<[], offset: 1>>
    call @f2(%c-1_i32, %c-6, %reinterpret_cast) : (i32, index, memref<i32, strided<[], offset: 1>>) -> ()
    %1 = memref.load %reinterpret_cast[] : memref<i32, strided<[], offset: 1>>
    vector.print %1 : i32
    return
  }
}

// CHECK: 3
