// RUN: mlir-opt '--pass-pipeline=builtin.module(sparsification-and-bufferization)' %s \
// RUN: | mlir-opt --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func private @opaque0(%arg0: i8) {
    vector.print %arg0 : i8
    return
  }
  func.func @f1(%arg0: index, %arg1: tensor<?xi8>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg2 = %c0 to %arg0 step %c1 {
      %cast = tensor.cast %arg1 : tensor<?xi8> to tensor<2xi8>
      %extracted = tensor.extract %cast[%c0] : tensor<2xi8>
      func.call @opaque0(%extracted) : (i8) -> ()
    }
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<4xi8>
    %cast = tensor.cast %cst : tensor<4xi8> to tensor<?xi8>
    call @f1(%c0, %cast) : (index, tensor<?xi8>) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// It takes runtime verification to see the harm.
// The fault: shape or layout differs from the type in the 'memref.cast' made from `%cast = tensor.cast %arg1 : tensor<?xi8> to tensor<2xi8>`
