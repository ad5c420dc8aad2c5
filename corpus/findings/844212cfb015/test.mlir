// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate))' %s \
// RUN: | sed /memref.dealloc/d \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<6xi32> = dense<0>
  func.func @f1(%arg0: i32, %arg1: index, %arg2: memref<6xi32, strided<[1]>>, %arg3: i32) {
    %expand_shape = memref.expand_shape %arg2 [[0, 1]] output_shape [2, 3] : memref<6xi32, strided<[1]>> into memref<2x3xi32>
    affine.store %arg3, %expand_shape[0, 2] : memref<2x3xi32>
    memref.store %arg0, %arg2[%arg1] : memref<6xi32, strided<[1]>>
    return
  }
  func.func @main() {
    %c-2_i32 = arith.constant -2 : i32
    %c2 = arith.constant 2 : index
    %alloc = memref.alloc() : memref<6xi32>
    %0 = memref.get_global @input : memref<6xi32>
    memref.copy %0, %alloc : memref<6xi32> to memref<6xi32>
    %cast = memref.cast %alloc : memref<6xi32> to memref<6xi32, strided<[1]>>
    %c2_i32 = arith.constant 2 : i32
    call @f1(%c-2_i32, %c2, %cast, %c2_i32) : (i32, index, memref<6xi32, strided<[1]>>, i32) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %cast, %c0 : memref<6xi32, strided<[1]>>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %cast[%arg0] : memref<6xi32, strided<[1]>>
      vector.print %1 : i32
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: -2
// CHECK: 0
// CHECK: 0
// CHECK: 0
