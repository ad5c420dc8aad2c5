// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries})' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func private @f0() -> tensor<2x1x1x1xf64> {
    %cst = arith.constant dense<1.000000e+00> : tensor<2x1x1x1xf64>
    return %cst : tensor<2x1x1x1xf64>
  }
  func.func @f1(%arg0: tensor<2xf64>) {
    %c0 = arith.constant 0 : index
    %0 = call @f0() : () -> tensor<2x1x1x1xf64>
    %inserted_slice = tensor.insert_slice %arg0 into %0[%c0, 0, 0, 0] [2, 1, 1, 1] [1, 3, 2, 1] : tensor<2xf64> into tensor<2x1x1x1xf64>
    return
  }
  func.func @main() {
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>
    call @f1(%cst) : (tensor<2xf64>) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// Stock tools do not pin the fault down: the test fails without the pass too, since the lowering that the runner needs goes wrong as well.
// The fault: write to a constant in the 'memref.copy' made from `%inserted_slice = tensor.insert_slice %arg0 into %0[%c0, 0, 0, 0] [2, 1, 1, 1] [1, 3, 2, 1] : tensor<2xf64> into tensor<2x1x1x1xf64>`
