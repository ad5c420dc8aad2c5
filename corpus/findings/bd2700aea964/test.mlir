// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt '-pass-pipeline=builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))' \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<2x2x4x2xi32>) -> tensor<1x2x2xi32> {
    %c0 = arith.constant 0 : index
    %0 = tosa.reduce_max %arg0 {axis = 0 : i32} : (tensor<2x2x4x2xi32>) -> tensor<1x2x4x2xi32>
    %extracted_slice = tensor.extract_slice %0[0, %c0, 0, 0] [1, 2, 1, 2] [2, 1, 2, 1] : tensor<1x2x4x2xi32> to tensor<1x2x2xi32>
    return %extracted_slice : tensor<1x2x2xi32>
  }
  func.func @main() {
    %cst = arith.constant dense<[[[[1, 2], [3, 4], [5, 6], [7, 8]], [[9, 10], [11, 12], [13, 14], [15, 16]]], [[[17, 18], [19, 20], [21, 22], [23, 24]], [[25, 26], [27, 28], [29, 30], [31, 32]]]]> : tensor<2x2x4x2xi32>
    %0 = call @f0(%cst) : (tensor<2x2x4x2xi32>) -> tensor<1x2x2xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<1x2x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = tensor.dim %0, %c1 : tensor<1x2x2xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_1 = tensor.dim %0, %c2 : tensor<1x2x2xi32>
        scf.for %arg2 = %c0 to %dim_1 step %c1 {
          %extracted = tensor.extract %0[%arg0, %arg1, %arg2] : tensor<1x2x2xi32>
          vector.print %extracted : i32
        }
      }
    }
    return
  }
}

// CHECK: 17
// CHECK: 18
// CHECK: 25
// CHECK: 26

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: element 2 of result 0 is 21, not 25
