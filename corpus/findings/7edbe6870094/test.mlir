// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll{unroll-factor=-1}))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_1 : memref<2xi16> = dense<0>
  memref.global "private" constant @input_0 : memref<i16> = dense<-132>
  memref.global "private" constant @input : memref<i16> = dense<9>
  func.func @f1(%arg0: memref<i16>, %arg1: memref<i16>, %arg2: memref<2xi16>, %arg3: i16) -> memref<i16> {
    %0:2 = affine.for %arg4 = 0 to 2 iter_args(%arg5 = %arg0, %arg6 = %arg1) -> (memref<i16>, memref<i16>) {
      affine.store %arg3, %arg2[0] : memref<2xi16>
      affine.yield %arg6, %arg5 : memref<i16>, memref<i16>
    }
    return %0#0 : memref<i16>
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<i16>
    %0 = memref.get_global @input : memref<i16>
    memref.copy %0, %alloc : memref<i16> to memref<i16>
    %alloc_0 = memref.alloc() : memref<i16>
    %1 = memref.get_global @input_0 : memref<i16>
    memref.copy %1, %alloc_0 : memref<i16> to memref<i16>
    %alloc_1 = memref.alloc() : memref<2xi16>
    %2 = memref.get_global @input_1 : memref<2xi16>
    memref.copy %2, %alloc_1 : memref<2xi16> to memref<2xi16>
    %c1_i16 = arith.constant 1 : i16
    %3 = call @f1(%alloc, %alloc_0, %alloc_1, %c1_i16) : (memref<i16>, memref<i16>, memref<2xi16>, i16) -> memref<i16>
    %4 = memref.load %3[] : memref<i16>
    vector.print %4 : i16
    %5 = memref.load %alloc[] : memref<i16>
    vector.print %5 : i16
    %6 = memref.load %alloc_0[] : memref<i16>
    vector.print %6 : i16
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc_1, %c0 : memref<2xi16>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %7 = memref.load %alloc_1[%arg0] : memref<2xi16>
      vector.print %7 : i16
    }
    return
  }
}

// CHECK: 9
// CHECK: 9
// CHECK: -132
// CHECK: 1
// CHECK: 0
