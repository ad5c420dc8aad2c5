// RUN: mlir-opt '--pass-pipeline=builtin.module(sparsification-and-bufferization)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--inline=default-pipeline='\'''\''' '--one-shot-bufferize=copy-before-write allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index, %arg1: tensor<1x2xi32>, %arg2: index) -> tensor<1x2xi32> {
    %0 = affine.for %arg3 = %arg2 to #map(%arg2) iter_args(%arg4 = %arg1) -> (tensor<1x2xi32>) {
      %extracted_slice = tensor.extract_slice %arg1[0, 0] [%arg0, 2] [1, 1] : tensor<1x2xi32> to tensor<?x2xi32>
      %inserted_slice = tensor.insert_slice %extracted_slice into %arg4[0, 0] [%arg0, 2] [1, 1] : tensor<?x2xi32> into tensor<1x2xi32>
      affine.yield %inserted_slice : tensor<1x2xi32>
    }
    return %0 : tensor<1x2xi32>
  }
  func.func @main() {
    %c2 = arith.constant 2 : index
    %cst = arith.constant dense<0> : tensor<1x2xi32>
    %0 = call @f0(%c2, %cst, %c2) : (index, tensor<1x2xi32>, index) -> tensor<1x2xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<1x2xi32>
    %c1 = arith.constant 1 : index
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

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: slice out of bounds in the 'memref.subview' made from `%extracted_slice = tensor.extract_slice %arg1[0, 0] [%arg0, 2] [1, 1] : tensor<1x2xi32> to tensor<?x2xi32>`
