// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--inline=default-pipeline='\'''\''' '--one-shot-bufferize=copy-before-write allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<3x2xi8>, %arg1: i8) {
    %extracted_slice = tensor.extract_slice %arg0[0, 1] [2, 1] [2, 1] : tensor<3x2xi8> to tensor<2xi8>
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %c1_1 = arith.constant 1 : index
    scf.parallel (%arg2, %arg3) = (%c0, %c0_0) to (%c4, %c6) step (%c1, %c1_1) {
      %c0_2 = arith.constant 0 : index
      %inserted = tensor.insert %arg1 into %extracted_slice[%c0_2] : tensor<2xi8>
      scf.reduce 
    }
    return
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<3x2xi8>
    %c4_i8 = arith.constant 4 : i8
    call @f0(%cst, %c4_i8) : (tensor<3x2xi8>, i8) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: data race in the 'memref.store' made from `%inserted = tensor.insert %arg1 into %extracted_slice[%c0_2] : tensor<2xi8>`
