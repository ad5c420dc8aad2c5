// RUN: mlir-opt '--pass-pipeline=builtin.module(test-linalg-pad-fusion)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<16xf64>, %arg1: tensor<16xf64>, %arg2: tensor<16xf64>, %arg3: f64) -> tensor<19xf64> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg2 : tensor<16xf64>) outs(%arg0, %arg1 : tensor<16xf64>, tensor<16xf64>) {
    ^bb0(%in: f64, %out: f64, %out_0: f64):
      linalg.yield %arg3, %out_0 : f64, f64
    } -> (tensor<16xf64>, tensor<16xf64>)
    %cst = arith.constant 1.000000e+00 : f64
    %padded = tensor.pad %0#1 low[2] high[1] {
    ^bb0(%arg4: index):
      tensor.yield %cst : f64
    } : tensor<16xf64> to tensor<19xf64>
    return %padded : tensor<19xf64>
  }
  func.func @main() {
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]> : tensor<16xf64>
    %cst_0 = arith.constant 4.250000e+00 : f64
    %0 = call @f0(%cst, %cst, %cst, %cst_0) : (tensor<16xf64>, tensor<16xf64>, tensor<16xf64>, f64) -> tensor<19xf64>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<19xf64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %0[%arg0] : tensor<19xf64>
      vector.print %extracted : f64
    }
    return
  }
}

// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 4
// CHECK: 5
// CHECK: 6
// CHECK: 7
// CHECK: 8
// CHECK: 9
// CHECK: 10
// CHECK: 11
// CHECK: 12
// CHECK: 13
// CHECK: 14
// CHECK: 15
// CHECK: 16
// CHECK: 1
