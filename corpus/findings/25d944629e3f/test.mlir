// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2xindex> = dense<0>
  func.func @f0(%arg0: index, %arg1: memref<2xindex>, %arg2: index, %arg3: i32) {
    %c0_i32 = arith.constant 0 : i32
    %c5_i32 = arith.constant 5 : i32
    %0:2 = scf.while (%arg4 = %c0_i32) : (i32) -> (index, index) {
      %1 = arith.cmpi sgt, %c5_i32, %arg4 : i32
      %2 = scf.if %1 -> (index) {
        scf.yield %arg2 : index
      } else {
        scf.yield %arg0 : index
      }
      scf.condition(%1) %2, %2 : index, index
    } do {
    ^bb0(%arg4: index, %arg5: index):
      %idx0 = index.constant 0
      memref.store %arg5, %arg1[%idx0] : memref<2xindex>
      scf.yield %arg3 : i32
    }
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %alloc = memref.alloc() : memref<2xindex>
    %0 = memref.get_global @input : memref<2xindex>
    memref.copy %0, %alloc : memref<2xindex> to memref<2xindex>
    %c1 = arith.constant 1 : index
    %c7_i32 = arith.constant 7 : i32
    call @f0(%c0, %alloc, %c1, %c7_i32) : (index, memref<2xindex>, index, i32) -> ()
    %dim = memref.dim %alloc, %c0 : memref<2xindex>
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<2xindex>
      %2 = arith.index_cast %1 : index to i64
      vector.print %2 : i64
    }
    return
  }
}

// CHECK: 1
// CHECK: 0
