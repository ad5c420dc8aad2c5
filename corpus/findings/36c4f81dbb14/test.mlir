// RUN: mlir-opt '--pass-pipeline=builtin.module(math-expand-ops)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<1xf64>) -> tensor<1xf64> {
    %0 = linalg.ceil ins(%arg0 : tensor<1xf64>) outs(%arg0 : tensor<1xf64>) -> tensor<1xf64>
    return %0 : tensor<1xf64>
  }
  func.func @main() {
    %cst = arith.constant dense<-5.000000e-01> : tensor<1xf64>
    %0 = call @f0(%cst) : (tensor<1xf64>) -> tensor<1xf64>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<1xf64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %0[%arg0] : tensor<1xf64>
      vector.print %extracted : f64
    }
    return
  }
}

// CHECK: -0

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: element 0 of result 0 is 0, not -0
