// RUN: mlir-opt '--pass-pipeline=builtin.module(scf-parallel-loop-fusion)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func private @opaque0() {
    return
  }
  func.func private @opaque1() {
    return
  }
  func.func @f2() {
    %idx-3 = index.constant -3
    %c1 = arith.constant 1 : index
    scf.parallel (%arg0) = (%idx-3) to (%c1) step (%c1) {
      func.call @opaque0() : () -> ()
      scf.reduce 
    }
    scf.parallel (%arg0) = (%idx-3) to (%c1) step (%c1) {
      func.call @opaque1() : () -> ()
      scf.reduce 
    }
    return
  }
  func.func @main() {
    call @f2() : () -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: the call @opaque0() is made too seldom
