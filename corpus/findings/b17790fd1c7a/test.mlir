// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries})' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<2xi8>, %arg1: tensor<2xi8>) {
    %c2 = arith.constant 2 : index
    %c10 = arith.constant 10 : index
    %c2_0 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c1_1 = arith.constant 1 : index
    %c1_2 = arith.constant 1 : index
    scf.parallel (%arg2, %arg3, %arg4) = (%c2, %c2, %c-1) to (%c10, %c3, %c1_1) step (%c2_0, %c1, %c1_2) {
      %inserted_slice = tensor.insert_slice %arg0 into %arg1[0] [2] [1] : tensor<2xi8> into tensor<2xi8>
      scf.reduce 
    }
    return
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2xi8>
    call @f0(%cst, %cst) : (tensor<2xi8>, tensor<2xi8>) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: data race in the 'memref.copy' made from `%inserted_slice = tensor.insert_slice %arg0 into %arg1[0] [2] [1] : tensor<2xi8> into tensor<2xi8>`
