// RUN: mlir-opt '--pass-pipeline=builtin.module(affine-loop-fusion{maximal=true})' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<8xi16> = dense<[1, 2, 3, 4, 5, 6, 7, 8]>
  func.func @f0(%arg0: memref<8xi16>, %arg1: i16) {
    affine.for %arg2 = 0 to 6 {
      %0 = affine.load %arg0[%arg2] : memref<8xi16>
      %1 = arith.shli %0, %arg1 : i16
      affine.store %1, %arg0[%arg2] : memref<8xi16>
    }
    affine.for %arg2 = 0 to 8 {
      %0 = affine.load %arg0[(%arg2 ceildiv 2 + %arg2 + 4) mod 8] : memref<8xi16>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<8xi16>
    %0 = memref.get_global @input : memref<8xi16>
    memref.copy %0, %alloc : memref<8xi16> to memref<8xi16>
    %c1_i16 = arith.constant 1 : i16
    call @f0(%alloc, %c1_i16) : (memref<8xi16>, i16) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<8xi16>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<8xi16>
      vector.print %1 : i16
    }
    return
  }
}

// CHECK: 2
// CHECK: 4
// CHECK: 6
// CHECK: 8
// CHECK: 10
// CHECK: 12
// CHECK: 7
// CHECK: 8
