// RUN: mlir-opt '--pass-pipeline=builtin.module(scf-for-loop-range-folding)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: index) {
    %idx1 = index.constant 1
    %idx2 = index.constant 2
    %c2 = arith.constant 2 : index
    scf.for %arg1 = %idx1 to %idx2 step %c2 {
      %0 = arith.muli %arg1, %arg0 : index
    }
    return
  }
  func.func @main() {
    %c7049683180724365681 = arith.constant 7049683180724365681 : index
    call @f0(%c7049683180724365681) : (index) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: step that is not positive in `scf.for %arg1 = %idx1 to %idx2 step %c2 {...}`
