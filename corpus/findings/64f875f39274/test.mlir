// RUN: mlir-opt '--pass-pipeline=builtin.module(affine-loop-fusion)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_0 : memref<4xi8> = dense<0>
  memref.global "private" constant @input : memref<4xi8> = dense<0>
  func.func private @f0(%arg0: memref<4xi8>, %arg1: i8) {
    %c2 = arith.constant 2 : index
    memref.store %arg1, %arg0[%c2] : memref<4xi8>
    return
  }
  func.func @f1(%arg0: i8, %arg1: memref<4xi8>, %arg2: i8, %arg3: memref<4xi8>) {
    affine.for %arg4 = 0 to 4 {
      affine.store %arg2, %arg3[%arg4] : memref<4xi8>
    }
    call @f0(%arg3, %arg0) : (memref<4xi8>, i8) -> ()
    affine.for %arg4 = 0 to 4 {
      %0 = affine.load %arg3[%arg4] : memref<4xi8>
      affine.store %0, %arg1[%arg4] : memref<4xi8>
    }
    return
  }
  func.func @main() {
    %c1_i8 = arith.constant 1 : i8
    %alloc = memref.alloc() : memref<4xi8>
    %0 = memref.get_global @input : memref<4xi8>
    memref.copy %0, %alloc : memref<4xi8> to memref<4xi8>
    %c8_i8 = arith.constant 8 : i8
    %alloc_0 = memref.alloc() : memref<4xi8>
    %1 = memref.get_global @input_0 : memref<4xi8>
    memref.copy %1, %alloc_0 : memref<4xi8> to memref<4xi8>
    call @f1(%c1_i8, %alloc, %c8_i8, %alloc_0) : (i8, memref<4xi8>, i8, memref<4xi8>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<4xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %2 = memref.load %alloc[%arg0] : memref<4xi8>
      vector.print %2 : i8
    }
    %dim_1 = memref.dim %alloc_0, %c0 : memref<4xi8>
    scf.for %arg0 = %c0 to %dim_1 step %c1 {
      %2 = memref.load %alloc_0[%arg0] : memref<4xi8>
      vector.print %2 : i8
    }
    return
  }
}

// CHECK: 8
// CHECK: 8
// CHECK: 1
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 1
// CHECK: 8
