// RUN: mlir-opt '--pass-pipeline=builtin.module(sparsification-and-bufferization)' %s \
// RUN: | mlir-opt --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: index, %arg1: tensor<2xindex>, %arg2: index) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %0 = scf.for %arg3 = %c0 to %arg2 step %c1 iter_args(%arg4 = %c1_0) -> (index) {
      %extracted = tensor.extract %arg1[%arg0] : tensor<2xindex>
      scf.yield %extracted : index
    }
    return %0 : index
  }
  func.func @main() {
    %c9 = arith.constant 9 : index
    %cst = arith.constant dense<0> : tensor<2xindex>
    %c0 = arith.constant 0 : index
    %0 = call @f0(%c9, %cst, %c0) : (index, tensor<2xindex>, index) -> index
    %1 = arith.index_cast %0 : index to i64
    vector.print %1 : i64
    return
  }
}

// CHECK: 1

// It takes runtime verification to see the harm.
// The fault: access out of bounds in the 'memref.load' made from `%extracted = tensor.extract %arg1[%arg0] : tensor<2xindex>`
