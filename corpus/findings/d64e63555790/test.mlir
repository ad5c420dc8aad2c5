// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(linalg-specialize-generic-ops))' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f(%arg0: tensor<1x2xf64>, %arg1: tensor<2x1xf64>, %arg2: tensor<1x1xf64>) -> tensor<1x1xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x2xf64>, tensor<2x1xf64>) outs(%arg2 : tensor<1x1xf64>) {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      %1 = arith.mulf %in, %in_0 : f64
      %2 = arith.negf %1 : f64
      %3 = arith.addf %out, %2 : f64
      linalg.yield %3 : f64
    } -> tensor<1x1xf64>
    return %0 : tensor<1x1xf64>
  }
  func.func @main() {
    %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00]]> : tensor<1x2xf64>
    %cst_0 = arith.constant dense<[[1.000000e+00], [2.000000e+00]]> : tensor<2x1xf64>
    %cst_1 = arith.constant dense<1.000000e-01> : tensor<1x1xf64>
    %0 = call @f(%cst, %cst_0, %cst_1) : (tensor<1x2xf64>, tensor<2x1xf64>, tensor<1x1xf64>) -> tensor<1x1xf64>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<1x1xf64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<1x1xf64>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<1x1xf64>
        vector.print %extracted : f64
      }
    }
    return
  }
}

// CHECK: -4.9
