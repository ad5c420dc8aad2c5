// RUN: mlir-opt '--pass-pipeline=builtin.module(loop-invariant-code-motion)' %s \
// RUN: | mlir-opt --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: index, %arg1: tensor<2xindex>, %arg2: index) {
    %c0 = arith.constant 0 : index
    %idx1 = index.constant 1
    scf.for %arg3 = %c0 to %arg2 step %idx1 {
      %extracted = tensor.extract %arg1[%arg0] : tensor<2xindex>
    }
    return
  }
  func.func @main() {
    %c5 = arith.constant 5 : index
    %cst = arith.constant dense<0> : tensor<2xindex>
    %c-1 = arith.constant -1 : index
    call @f0(%c5, %cst, %c-1) : (index, tensor<2xindex>, index) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// It takes runtime verification to see the harm.
// The fault: access out of bounds in `%extracted = tensor.extract %arg1[%arg0] : tensor<2xindex>`
