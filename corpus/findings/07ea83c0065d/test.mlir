// RUN: mlir-opt '--pass-pipeline=builtin.module(scf-parallel-loop-fusion)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func private @opaque2() {
    return
  }
  func.func private @opaque3() {
    return
  }
  func.func @f4() {
    %c-3 = arith.constant -3 : index
    %c8 = arith.constant 8 : index
    %c3 = arith.constant 3 : index
    scf.parallel (%arg0) = (%c-3) to (%c8) step (%c3) {
      func.call @opaque2() : () -> ()
      scf.reduce 
    }
    scf.parallel (%arg0) = (%c-3) to (%c8) step (%c3) {
      func.call @opaque3() : () -> ()
      scf.reduce 
    }
    return
  }
  func.func @main() {
    call @f4() : () -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: the call @opaque2() is made too seldom
