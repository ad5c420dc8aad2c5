// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize{top-down=false})' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<1x2x1xi8>, %arg1: i8, %arg2: index) -> tensor<1x2x1xi8> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0, %c0] [1, 2, 1] [1, 1, 1] : tensor<1x2x1xi8> to tensor<1x2xi8>
    %c0_0 = arith.constant 0 : index
    %inserted = tensor.insert %arg1 into %extracted_slice[%c0_0, %arg2] : tensor<1x2xi8>
    %inserted_slice = tensor.insert_slice %inserted into %arg0[0, 0, %c0] [1, 2, 1] [1, 1, 1] : tensor<1x2xi8> into tensor<1x2x1xi8>
    return %inserted_slice : tensor<1x2x1xi8>
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<1x2x1xi8>
    %c1_i8 = arith.constant 1 : i8
    %c1 = arith.constant 1 : index
    %0 = call @f0(%cst, %c1_i8, %c1) : (tensor<1x2x1xi8>, i8, index) -> tensor<1x2x1xi8>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<1x2x1xi8>
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = tensor.dim %0, %c1 : tensor<1x2x1xi8>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_1 = tensor.dim %0, %c2 : tensor<1x2x1xi8>
        scf.for %arg2 = %c0 to %dim_1 step %c1 {
          %extracted = tensor.extract %0[%arg0, %arg1, %arg2] : tensor<1x2x1xi8>
          vector.print %extracted : i8
        }
      }
    }
    return
  }
}

// CHECK: 0
// CHECK: 1

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: access out of bounds in `%inserted = tensor.insert %arg1 into %extracted_slice[%c0_0, %arg2] : tensor<1x2xi8>`
