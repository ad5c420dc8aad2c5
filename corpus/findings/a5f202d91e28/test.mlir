// RUN: mlir-opt '--pass-pipeline=builtin.module(loop-invariant-subset-hoisting)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<1xi8>, %arg1: tensor<2xi8>) -> tensor<2xi8> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg2 = %c0 to %c1 step %c1 iter_args(%arg3 = %arg1) -> (tensor<2xi8>) {
      %inserted_slice = tensor.insert_slice %arg0 into %arg3[1] [1] [1] : tensor<1xi8> into tensor<2xi8>
      %extracted_slice = tensor.extract_slice %inserted_slice[1] [1] [1] : tensor<2xi8> to tensor<1xi8>
      %inserted_slice_0 = tensor.insert_slice %extracted_slice into %inserted_slice[0] [1] [1] : tensor<1xi8> into tensor<2xi8>
      scf.yield %inserted_slice_0 : tensor<2xi8>
    }
    return %0 : tensor<2xi8>
  }
  func.func @main() {
    %cst = arith.constant dense<7> : tensor<1xi8>
    %cst_0 = arith.constant dense<0> : tensor<2xi8>
    %0 = call @f0(%cst, %cst_0) : (tensor<1xi8>, tensor<2xi8>) -> tensor<2xi8>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %0[%arg0] : tensor<2xi8>
      vector.print %extracted : i8
    }
    return
  }
}

// CHECK: 7
// CHECK: 7
