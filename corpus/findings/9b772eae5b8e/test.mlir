// RUN: mlir-opt '--pass-pipeline=builtin.module(loop-invariant-code-motion)' %s \
// RUN: | mlir-opt --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: index, %arg1: tensor<?xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg2 = %c0 to %arg0 step %c1 {
      %cast = tensor.cast %arg1 : tensor<?xi32> to tensor<2xi32>
    }
    return
  }
  func.func @main() {
    %c-1 = arith.constant -1 : index
    %cst = arith.constant dense<0> : tensor<8xi32>
    %cast = tensor.cast %cst : tensor<8xi32> to tensor<?xi32>
    call @f0(%c-1, %cast) : (index, tensor<?xi32>) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// It takes runtime verification to see the harm.
// The fault: shape or layout differs from the type in `%cast = tensor.cast %arg1 : tensor<?xi32> to tensor<2xi32>`
