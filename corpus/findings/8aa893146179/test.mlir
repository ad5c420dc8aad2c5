// RUN: mlir-opt '--pass-pipeline=builtin.module(linalg-specialize-generic-ops)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xf64>, %arg1: tensor<5x2xf64>, %arg2: tensor<?x5xf64>) -> tensor<5x2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %arg0 : tensor<?x5xf64>, tensor<2x2xf64>) outs(%arg1 : tensor<5x2xf64>) {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      %1 = arith.mulf %in, %in_0 : f64
      %2 = arith.addf %out, %1 : f64
      linalg.yield %2 : f64
    } -> tensor<5x2xf64>
    return %0 : tensor<5x2xf64>
  }
  func.func @main() {
    %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>
    %cst_0 = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01]]> : tensor<5x2xf64>
    %cst_1 = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00], [6.000000e+00, 7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01]]> : tensor<2x5xf64>
    %cast = tensor.cast %cst_1 : tensor<2x5xf64> to tensor<?x5xf64>
    %0 = call @f0(%cst, %cst_0, %cast) : (tensor<2x2xf64>, tensor<5x2xf64>, tensor<?x5xf64>) -> tensor<5x2xf64>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<5x2xf64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<5x2xf64>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<5x2xf64>
        vector.print %extracted : f64
      }
    }
    return
  }
}

// CHECK: 20
// CHECK: 28
// CHECK: 26
// CHECK: 36
// CHECK: 32
// CHECK: 44
// CHECK: 38
// CHECK: 52
// CHECK: 44
// CHECK: 60
