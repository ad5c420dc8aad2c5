// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries})' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--inline=default-pipeline='\'''\''' '--one-shot-bufferize=copy-before-write allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f2(%arg0: tensor<f64>, %arg1: f64, %arg2: tensor<?xf64>) -> tensor<f64> {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %reduced = linalg.reduce ins(%arg2 : tensor<?xf64>) outs(%arg0 : tensor<f64>) dimensions = [0] 
      (%in: f64, %init: f64) {
        linalg.yield %arg1 : f64
      }
    return %arg0 : tensor<f64>
  }
  func.func @main() {
    %cst = arith.constant dense<1.250000e+00> : tensor<f64>
    %cst_0 = arith.constant -1.750000e+00 : f64
    %cst_1 = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00]> : tensor<6xf64>
    %cast = tensor.cast %cst_1 : tensor<6xf64> to tensor<?xf64>
    %0 = call @f2(%cst, %cst_0, %cast) : (tensor<f64>, f64, tensor<?xf64>) -> tensor<f64>
    %extracted = tensor.extract %0[] : tensor<f64>
    vector.print %extracted : f64
    return
  }
}

// CHECK: 1.25
