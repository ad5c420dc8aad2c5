// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-scf-to-cf)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f2(%arg0: index, %arg1: index, %arg2: index) -> index {
    %0 = scf.index_switch %arg2 -> index 
    case 4294967295 {
      scf.yield %arg0 : index
    }
    default {
      scf.yield %arg1 : index
    }
    return %0 : index
  }
  func.func @main() {
    %c-1 = arith.constant -1 : index
    %c5 = arith.constant 5 : index
    %0 = call @f2(%c-1, %c5, %c-1) : (index, index, index) -> index
    %1 = arith.index_cast %0 : index to i64
    vector.print %1 : i64
    return
  }
}

// CHECK: 5

// Stock tools do not pin the fault down: the test fails without the pass too, since the lowering that the runner needs goes wrong as well.
// The fault: result 0 is -1, not 5
