// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<?x1x?xi16>, %arg1: tensor<4x?x4x1xi16>, %arg2: index, %arg3: index) -> tensor<4x?x4x1xi16> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %inserted_slice = tensor.insert_slice %arg0 into %arg1[%c0, 0, %arg2, %c0] [%arg3, 1, %c2, 1] [1, 2, 1, 1] : tensor<?x1x?xi16> into tensor<4x?x4x1xi16>
    return %inserted_slice : tensor<4x?x4x1xi16>
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<4x1x2xi16>
    %cast = tensor.cast %cst : tensor<4x1x2xi16> to tensor<?x1x?xi16>
    %cst_0 = arith.constant dense<0> : tensor<4x8x4x1xi16>
    %cast_1 = tensor.cast %cst_0 : tensor<4x8x4x1xi16> to tensor<4x?x4x1xi16>
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %0 = call @f0(%cast, %cast_1, %c2, %c4) : (tensor<?x1x?xi16>, tensor<4x?x4x1xi16>, index, index) -> tensor<4x?x4x1xi16>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<4x?x4x1xi16>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<4x?x4x1xi16>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %dim_3 = tensor.dim %0, %c2 : tensor<4x?x4x1xi16>
        scf.for %arg2 = %c0 to %dim_3 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_4 = tensor.dim %0, %c3 : tensor<4x?x4x1xi16>
          scf.for %arg3 = %c0 to %dim_4 step %c1 {
            %extracted = tensor.extract %0[%arg0, %arg1, %arg2, %arg3] : tensor<4x?x4x1xi16>
            vector.print %extracted : i16
          }
        }
      }
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: shape or layout differs from the type in the 'tensor.cast' made from `%inserted_slice = tensor.insert_slice %arg0 into %arg1[%c0, 0, %arg2, %c0] [%arg3, 1, %c2, 1] [1, 2, 1, 1] : tensor<?x1x?xi16> into tensor<4x?x4x1xi16>`
