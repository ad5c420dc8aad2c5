// RUN: mlir-opt '--pass-pipeline=builtin.module(affine-loop-fusion)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_0 : memref<3xi32> = dense<[5, 2147483647, 231354218]>
  memref.global "private" constant @input : memref<3xi32> = dense<[-2146876081, 1, 3]>
  func.func @kernel(%arg0: memref<3xi32>, %arg1: memref<3xi32>, %arg2: i32) {
    affine.for %arg3 = 1 to 3 {
      %0 = affine.load %arg0[1] : memref<3xi32>
      %1 = arith.muli %0, %arg2 : i32
      affine.store %1, %arg1[%arg3] : memref<3xi32>
    }
    affine.for %arg3 = 1 to 3 {
      %0 = affine.load %arg1[%arg3] : memref<3xi32>
      affine.store %0, %arg0[%arg3] : memref<3xi32>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<3xi32>
    %0 = memref.get_global @input : memref<3xi32>
    memref.copy %0, %alloc : memref<3xi32> to memref<3xi32>
    %alloc_0 = memref.alloc() : memref<3xi32>
    %1 = memref.get_global @input_0 : memref<3xi32>
    memref.copy %1, %alloc_0 : memref<3xi32> to memref<3xi32>
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    call @kernel(%alloc, %alloc_0, %c-2147483647_i32) : (memref<3xi32>, memref<3xi32>, i32) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<3xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %2 = memref.load %alloc[%arg0] : memref<3xi32>
      vector.print %2 : i32
    }
    %dim_1 = memref.dim %alloc_0, %c0 : memref<3xi32>
    scf.for %arg0 = %c0 to %dim_1 step %c1 {
      %2 = memref.load %alloc_0[%arg0] : memref<3xi32>
      vector.print %2 : i32
    }
    return
  }
}

// CHECK: -2146876081
// CHECK: -2147483647
// CHECK: -2147483647
// CHECK: 5
// CHECK: -2147483647
// CHECK: -2147483647
