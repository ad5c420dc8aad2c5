// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-parallelize))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_0 : memref<8xi16> = dense<0>
  memref.global "private" constant @input : memref<8xi16> = dense<0>
  func.func @f0(%arg0: memref<8xi16>, %arg1: memref<8xi16>, %arg2: i16, %arg3: i1) {
    affine.for %arg4 = 0 to 6 {
      %0 = scf.if %arg3 -> (memref<8xi16>) {
        scf.yield %arg0 : memref<8xi16>
      } else {
        scf.yield %arg1 : memref<8xi16>
      }
      %1 = affine.load %0[5] : memref<8xi16>
      affine.store %arg2, %arg0[%arg4] : memref<8xi16>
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
    %c1_i16 = arith.constant 1 : i16
    %true = arith.constant true
    call @f0(%alloc, %alloc_0, %c1_i16, %true) : (memref<8xi16>, memref<8xi16>, i16, i1) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<8xi16>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %2 = memref.load %alloc[%arg0] : memref<8xi16>
      vector.print %2 : i16
    }
    %dim_1 = memref.dim %alloc_0, %c0 : memref<8xi16>
    scf.for %arg0 = %c0 to %dim_1 step %c1 {
      %2 = memref.load %alloc_0[%arg0] : memref<8xi16>
      vector.print %2 : i16
    }
    return
  }
}

// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: data race in `affine.store %arg2, %arg0[%arg4] : memref<8xi16>`
