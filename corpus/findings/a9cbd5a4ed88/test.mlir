// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: tensor<?x?x1xi32>) -> tensor<1x2xi32> {
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg2[0, %arg1, %c0] [1, %c4, %arg0] [%arg1, 1, 2] : tensor<?x?x1xi32> to tensor<1x?x?xi32>
    %extracted_slice_0 = tensor.extract_slice %extracted_slice[%c0, 1, %c0] [1, 2, 1] [1, 1, 1] : tensor<1x?x?xi32> to tensor<1x2xi32>
    return %extracted_slice_0 : tensor<1x2xi32>
  }
  func.func @main() {
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : tensor<8x8x1xi32>
    %cast = tensor.cast %cst : tensor<8x8x1xi32> to tensor<?x?x1xi32>
    %0 = call @f0(%c1, %c1, %cast) : (index, index, tensor<?x?x1xi32>) -> tensor<1x2xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<1x2xi32>
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = tensor.dim %0, %c1 : tensor<1x2xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<1x2xi32>
        vector.print %extracted : i32
      }
    }
    return
  }
}

// CHECK: 0
// CHECK: 0

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: slice out of bounds in `%extracted_slice_0 = tensor.extract_slice %extracted_slice[%c0, 1, %c0] [1, 2, 1] [1, 1, 1] : tensor<1x?x?xi32> to tensor<1x2xi32>`
