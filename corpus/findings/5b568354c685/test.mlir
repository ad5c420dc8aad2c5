// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2xf64> = dense<[1.000000e+00, 2.000000e+00]>
  func.func @f0(%arg0: memref<2xf64>, %arg1: i8, %arg2: i32, %arg3: i32) {
    %c0_i32 = arith.constant 0 : i32
    %c1_i8 = arith.constant 1 : i8
    %0:2 = scf.while (%arg4 = %c0_i32) : (i32) -> (i8, i8) {
      %1 = arith.cmpi sgt, %arg3, %arg4 : i32
      %2 = scf.if %1 -> (i8) {
        scf.yield %arg1 : i8
      } else {
        scf.yield %c1_i8 : i8
      }
      scf.condition(%1) %2, %2 : i8, i8
    } do {
    ^bb0(%arg4: i8, %arg5: i8):
      %1 = arith.sitofp %arg5 : i8 to f64
      %c1 = arith.constant 1 : index
      memref.store %1, %arg0[%c1] : memref<2xf64>
      scf.yield %arg2 : i32
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2xf64>
    %0 = memref.get_global @input : memref<2xf64>
    memref.copy %0, %alloc : memref<2xf64> to memref<2xf64>
    %c8_i8 = arith.constant 8 : i8
    %c6_i32 = arith.constant 6 : i32
    %c3_i32 = arith.constant 3 : i32
    call @f0(%alloc, %c8_i8, %c6_i32, %c3_i32) : (memref<2xf64>, i8, i32, i32) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2xf64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<2xf64>
      vector.print %1 : f64
    }
    return
  }
}

// CHECK: 1
// CHECK: 8
