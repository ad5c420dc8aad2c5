// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_1 : memref<2xi16> = dense<-2>
  memref.global "private" constant @input_0 : memref<8xi16> = dense<0>
  memref.global "private" constant @input : memref<8xi16> = dense<0>
  func.func @f0(%arg0: memref<8xi16>, %arg1: memref<8xi16>, %arg2: memref<2xi16>, %arg3: index, %arg4: index) {
    %subview = memref.subview %arg0[3] [2] [1] : memref<8xi16> to memref<2xi16, strided<[1], offset: 3>>
    affine.for %arg5 = 0 to 2 {
      %0 = affine.load %arg0[symbol(%arg4)] : memref<8xi16>
      affine.store %0, %arg1[%arg3] : memref<8xi16>
      memref.copy %arg2, %subview : memref<2xi16> to memref<2xi16, strided<[1], offset: 3>>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<8xi16>
    %0 = memref.get_global @input : memref<8xi16>
    memref.copy %0, %alloc : memref<8xi16> to memref<8xi16>
    %alloc_0 = memref.alloc() : memref<8xi16>
    %1 = memref.get_global @input_0 : memref<8xi16>
    memref.copy %1, %alloc_0 : memref<8xi16> to memref<8xi16>
    %alloc_1 = memref.alloc() : memref<2xi16>
    %2 = memref.get_global @input_1 : memref<2xi16>
    memref.copy %2, %alloc_1 : memref<2xi16> to memref<2xi16>
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    call @f0(%alloc, %alloc_0, %alloc_1, %c1, %c4) : (memref<8xi16>, memref<8xi16>, memref<2xi16>, index, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<8xi16>
    scf.for %arg0 = %c0 to %dim step %c1 {
      %3 = memref.load %alloc[%arg0] : memref<8xi16>
      vector.print %3 : i16
    }
    %dim_2 = memref.dim %alloc_0, %c0 : memref<8xi16>
    scf.for %arg0 = %c0 to %dim_2 step %c1 {
      %3 = memref.load %alloc_0[%arg0] : memref<8xi16>
      vector.print %3 : i16
    }
    %dim_3 = memref.dim %alloc_1, %c0 : memref<2xi16>
    scf.for %arg0 = %c0 to %dim_3 step %c1 {
      %3 = memref.load %alloc_1[%arg0] : memref<2xi16>
      vector.print %3 : i16
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: -2
// CHECK: -2
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: -2
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: -2
// CHECK: -2
