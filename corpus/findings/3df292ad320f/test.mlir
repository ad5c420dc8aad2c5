// RUN: mlir-opt '--pass-pipeline=builtin.module(loop-invariant-subset-hoisting)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f1(%arg0: index, %arg1: index, %arg2: tensor<4xi8>, %arg3: tensor<1xi8>, %arg4: i8) -> i8 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_i8 = arith.constant 1 : i8
    %c0_i8 = arith.constant 0 : i8
    %c2_i8 = arith.constant 2 : i8
    %c-16_i8 = arith.constant -16 : i8
    %0:2 = scf.for %arg5 = %c0_i8 to %arg4 step %c1_i8 iter_args(%arg6 = %arg2, %arg7 = %c-16_i8) -> (tensor<4xi8>, i8)  : i8 {
      %1 = scf.for unsigned %arg8 = %c0 to %arg1 step %c1 iter_args(%arg9 = %arg6) -> (tensor<4xi8>) {
        %extracted_slice = tensor.extract_slice %arg9[3] [1] [1] : tensor<4xi8> to tensor<1xi8>
        %inserted_slice = tensor.insert_slice %arg3 into %arg9[3] [1] [1] : tensor<1xi8> into tensor<4xi8>
        scf.yield %inserted_slice : tensor<4xi8>
      }
      %2 = scf.for %arg8 = %c0_i8 to %c2_i8 step %c1_i8 iter_args(%arg9 = %arg6) -> (tensor<4xi8>)  : i8 {
        %extracted_slice = tensor.extract_slice %arg9[2] [1] [1] : tensor<4xi8> to tensor<1xi8>
        %inserted_slice = tensor.insert_slice %extracted_slice into %arg9[2] [1] [1] : tensor<1xi8> into tensor<4xi8>
        scf.yield %inserted_slice : tensor<4xi8>
      }
      %extracted = tensor.extract %2[%arg0] : tensor<4xi8>
      scf.yield %1, %extracted : tensor<4xi8>, i8
    }
    return %0#1 : i8
  }
  func.func @main() {
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : tensor<4xi8>
    %cst_0 = arith.constant dense<1> : tensor<1xi8>
    %c4_i8 = arith.constant 4 : i8
    %0 = call @f1(%c3, %c1, %cst, %cst_0, %c4_i8) : (index, index, tensor<4xi8>, tensor<1xi8>, i8) -> i8
    vector.print %0 : i8
    return
  }
}

// CHECK: 1
