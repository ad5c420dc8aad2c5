// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--inline=default-pipeline='\'''\''' '--one-shot-bufferize=copy-before-write allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f2(%arg0: tensor<4x5x3xi32>, %arg1: tensor<2x2xi32>) {
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c2 = arith.constant 2 : index
    %collapsed = tensor.collapse_shape %arg0 [[0], [1, 2]] : tensor<4x5x3xi32> into tensor<4x15xi32>
    scf.parallel (%arg2) = (%c-1) to (%c1) step (%c1) {
      %inserted_slice = tensor.insert_slice %arg1 into %collapsed[%c2, 2] [2, 2] [1, 1] : tensor<2x2xi32> into tensor<4x15xi32>
      scf.reduce 
    }
    return
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<4x5x3xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x2xi32>
    call @f2(%cst, %cst_0) : (tensor<4x5x3xi32>, tensor<2x2xi32>) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: data race in the 'memref.copy' made from `%inserted_slice = tensor.insert_slice %arg1 into %collapsed[%c2, 2] [2, 2] [1, 1] : tensor<2x2xi32> into tensor<4x15xi32>`
