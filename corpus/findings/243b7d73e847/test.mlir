// RUN: mlir-opt '--pass-pipeline=builtin.module(loop-invariant-code-motion)' %s \
// RUN: | mlir-opt --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f2(%arg0: tensor<?xindex>, %arg1: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c7 = arith.constant 7 : index
    scf.for %arg2 = %c0 to %arg1 step %c1 {
      %padded = tensor.pad %arg0 low[0] high[1] {
      ^bb0(%arg3: index):
        tensor.yield %c7 : index
      } : tensor<?xindex> to tensor<2xindex>
    }
    return
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<5xindex>
    %cast = tensor.cast %cst : tensor<5xindex> to tensor<?xindex>
    %c-1 = arith.constant -1 : index
    call @f2(%cast, %c-1) : (tensor<?xindex>, index) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// It takes runtime verification to see the harm.
// The fault: shape or layout differs from the type in `%padded = tensor.pad %arg0 low[0] high[1] {...} : tensor<?xindex> to tensor<2xindex>`
