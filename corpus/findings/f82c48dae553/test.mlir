// RUN: mlir-opt '--pass-pipeline=builtin.module(affine-loop-fusion)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_0 : memref<5xi16> = dense<0>
  memref.global "private" constant @input : memref<5xi16> = dense<[2, 20835, 127, -21139, 32767]>
  func.func @f1(%arg0: memref<5xi16>, %arg1: memref<5xi16>) {
    affine.for %arg2 = 0 to 5 {
      %0 = affine.load %arg0[%arg2] : memref<5xi16>
      affine.store %0, %arg1[%arg2] : memref<5xi16>
      affine.store %0, %arg0[0] : memref<5xi16>
    }
    affine.for %arg2 = 0 to 4 {
      %0 = affine.load %arg1[%arg2] : memref<5xi16>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<5xi16>
    %0 = memref.get_global @input : memref<5xi16>
    memref.copy %0, %alloc : memref<5xi16> to memref<5xi16>
    %alloc_0 = memref.alloc() : memref<5xi16>
    %1 = memref.get_global @input_0 : memref<5xi16>
    memref.copy %1, %alloc_0 : memref<5xi16> to memref<5xi16>
    call @f1(%alloc, %alloc_0) : (memref<5xi16>, memref<5xi16>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<5xi16>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %2 = memref.load %alloc[%arg0] : memref<5xi16>
      vector.print %2 : i16
    }
    %dim_1 = memref.dim %alloc_0, %c0 : memref<5xi16>
    scf.for %arg0 = %c0 to %dim_1 step %c1 {
      %2 = memref.load %alloc_0[%arg0] : memref<5xi16>
      vector.print %2 : i16
    }
    return
  }
}

// CHECK: 32767
// CHECK: 20835
// CHECK: 127
// CHECK: -21139
// CHECK: 32767
// CHECK: 2
// CHECK: 20835
// CHECK: 127
// CHECK: -21139
// CHECK: 32767
