// RUN: mlir-opt '--pass-pipeline=builtin.module(math-expand-ops)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (1)>
module {
  func.func @f0(%arg0: tensor<2xf32>, %arg1: tensor<2x2x2xf64>, %arg2: tensor<2x2x2xf32>, %arg3: f64) -> tensor<2x2x2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2, %arg0 : tensor<2x2x2xf32>, tensor<2xf32>) outs(%arg1 : tensor<2x2x2xf64>) {
    ^bb0(%in: f32, %in_0: f32, %out: f64):
      %cst = arith.constant 0x4160000020000000 : f64
      %1 = math.powf %arg3, %cst : f64
      linalg.yield %1 : f64
    } -> tensor<2x2x2xf64>
    return %0 : tensor<2x2x2xf64>
  }
  func.func @main() {
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>
    %cst_0 = arith.constant dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf64>
    %cst_1 = arith.constant dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf32>
    %cst_2 = arith.constant -5.000000e-01 : f64
    %0 = call @f0(%cst, %cst_0, %cst_1, %cst_2) : (tensor<2xf32>, tensor<2x2x2xf64>, tensor<2x2x2xf32>, f64) -> tensor<2x2x2xf64>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2x2x2xf64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_3 = tensor.dim %0, %c1 : tensor<2x2x2xf64>
      scf.for %arg1 = %c0 to %dim_3 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_4 = tensor.dim %0, %c2 : tensor<2x2x2xf64>
        scf.for %arg2 = %c0 to %dim_4 step %c1 {
          %extracted = tensor.extract %0[%arg0, %arg1, %arg2] : tensor<2x2x2xf64>
          vector.print %extracted : f64
        }
      }
    }
    return
  }
}

// CHECK: {{-?[^-n].*}}
// CHECK: {{-?[^-n].*}}
// CHECK: {{-?[^-n].*}}
// CHECK: {{-?[^-n].*}}
// CHECK: {{-?[^-n].*}}
// CHECK: {{-?[^-n].*}}
// CHECK: {{-?[^-n].*}}
// CHECK: {{-?[^-n].*}}
