// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-linalg-elementwise-fusion-patterns{collapse-dimensions-control=0,1}))' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (0, d1)>
module {
  func.func @f0(%arg0: tensor<?x2xf32>, %arg1: f32, %arg2: tensor<2x?xf32>, %arg3: tensor<?x2xf32>) -> tensor<2x?xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg3 : tensor<?x2xf32>, tensor<?x2xf32>) outs(%arg2 : tensor<2x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %arg1 : f32
    } -> tensor<2x?xf32>
    return %0 : tensor<2x?xf32>
  }
  func.func @main() {
    %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>
    %cast = tensor.cast %cst : tensor<2x2xf32> to tensor<?x2xf32>
    %cst_0 = arith.constant 0xFF800000 : f32
    %cast_1 = tensor.cast %cst : tensor<2x2xf32> to tensor<2x?xf32>
    %cst_2 = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01]]> : tensor<6x2xf32>
    %cast_3 = tensor.cast %cst_2 : tensor<6x2xf32> to tensor<?x2xf32>
    %0 = call @f0(%cast, %cst_0, %cast_1, %cast_3) : (tensor<?x2xf32>, f32, tensor<2x?xf32>, tensor<?x2xf32>) -> tensor<2x?xf32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2x?xf32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_4 = tensor.dim %0, %c1 : tensor<2x?xf32>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<2x?xf32>
        vector.print %extracted : f32
      }
    }
    return
  }
}

// CHECK: -inf
// CHECK: -inf
// CHECK: -inf
// CHECK: -inf

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: shapes differ in `%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["p`
