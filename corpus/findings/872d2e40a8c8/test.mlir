// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-scf-to-cf)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2xi8> = dense<0>
  func.func @f0(%arg0: memref<2xi8>, %arg1: index, %arg2: i8) {
    scf.index_switch %arg1 
    case 2 {
      scf.yield
    }
    case 0 {
      scf.yield
    }
    case 4294967297 {
      scf.yield
    }
    default {
      %c0 = arith.constant 0 : index
      memref.store %arg2, %arg0[%c0] : memref<2xi8>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2xi8>
    %0 = memref.get_global @input : memref<2xi8>
    memref.copy %0, %alloc : memref<2xi8> to memref<2xi8>
    %c1 = arith.constant 1 : index
    %c-1_i8 = arith.constant -1 : i8
    call @f0(%alloc, %c1, %c-1_i8) : (memref<2xi8>, index, i8) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2xi8>
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<2xi8>
      vector.print %1 : i8
    }
    return
  }
}

// CHECK: -1
// CHECK: 0

// Stock tools do not pin the fault down: the test fails without the pass too, since the lowering that the runner needs goes wrong as well.
// The fault: element 0 of argument 0 is 0, not -1
