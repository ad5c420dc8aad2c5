// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-scf-to-cf)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2xi32> = dense<0>
  func.func @f0(%arg0: memref<2xi32>, %arg1: index, %arg2: i32) {
    %c0 = arith.constant 0 : index
    scf.index_switch %arg1 
    case -1 {
      memref.store %arg2, %arg0[%c0] : memref<2xi32>
      scf.yield
    }
    default {
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2xi32>
    %0 = memref.get_global @input : memref<2xi32>
    memref.copy %0, %alloc : memref<2xi32> to memref<2xi32>
    %c4294967295 = arith.constant 4294967295 : index
    %c-1_i32 = arith.constant -1 : i32
    call @f0(%alloc, %c4294967295, %c-1_i32) : (memref<2xi32>, index, i32) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<2xi32>
      vector.print %1 : i32
    }
    return
  }
}

// CHECK: 0
// CHECK: 0

// Stock tools do not pin the fault down: the test fails without the pass too, since the lowering that the runner needs goes wrong as well.
// The fault: element 0 of argument 0 is -1, not 0
