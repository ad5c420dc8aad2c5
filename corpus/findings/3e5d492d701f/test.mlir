// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--inline=default-pipeline='\'''\''' '--one-shot-bufferize=copy-before-write allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
module {
  func.func @f1(%arg0: tensor<2xf64>, %arg1: f64, %arg2: tensor<2xf64>) -> tensor<2xf64> {
    %0 = scf.forall (%arg3) in (2) shared_outs(%arg4 = %arg0) -> (tensor<2xf64>) {
      %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg2 : tensor<2xf64>) outs(%arg4 : tensor<2xf64>) {
      ^bb0(%in: f64, %out: f64):
        linalg.yield %arg1 : f64
      } -> tensor<2xf64>
      scf.forall.in_parallel {
      }
    }
    return %0 : tensor<2xf64>
  }
  func.func @main() {
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>
    %cst_0 = arith.constant 4.250000e+00 : f64
    %0 = call @f1(%cst, %cst_0, %cst) : (tensor<2xf64>, f64, tensor<2xf64>) -> tensor<2xf64>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2xf64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %0[%arg0] : tensor<2xf64>
      vector.print %extracted : f64
    }
    return
  }
}

// CHECK: 1
// CHECK: 2
