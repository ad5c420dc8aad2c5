// RUN: mlir-opt '--pass-pipeline=builtin.module(loop-invariant-code-motion)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0)[s0] -> (d0 floordiv s0)>
module {
  func.func @f0(%arg0: index, %arg1: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg2 = %c0 to %arg0 step %c1 {
      %0 = affine.min #map(%arg1)[%arg0]
    }
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    call @f0(%c0, %c8) : (index, index) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: division by zero in `%0 = affine.min affine_map<(d0)[s0] -> (d0 floordiv s0)>(%arg1)[%arg0]`
