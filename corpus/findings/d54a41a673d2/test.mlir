// RUN: mlir-opt '--pass-pipeline=builtin.module(test-math-algebraic-simplification)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x?x2xf32>, %arg1: tensor<2x?x?xf32>) -> tensor<2x?x2xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : tensor<2x?x?xf32>) outs(%arg0 : tensor<2x?x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      %cst = arith.constant -5.000000e-01 : f32
      %1 = math.powf %in, %cst : f32
      linalg.yield %1 : f32
    } -> tensor<2x?x2xf32>
    return %0 : tensor<2x?x2xf32>
  }
  func.func @main() {
    %cst = arith.constant dense<[[[0xFF800000, 0x4B800000], [0.000000e+00, 0.000000e+00], [1.000000e-01, 0x7F800000], [1.000000e+30, 0x4B800000]], [[0x4B800000, 1.000000e-01], [0xFF800000, 1.000000e+30], [2.750000e+00, 0x4B800000], [-1.000000e-30, 0.000000e+00]]]> : tensor<2x4x2xf32>
    %cast = tensor.cast %cst : tensor<2x4x2xf32> to tensor<2x?x2xf32>
    %cst_0 = arith.constant dense<[[[0x7F800000, -0.000000e+00], [4.500000e+00, 1.000000e+30], [1.000000e+30, 0x4B800000], [1.000000e+30, 5.500000e+00]], [[0x4B800000, 1.000000e+30], [0x7FC00000, 1.000000e+30], [0x4B800000, 5.000000e-01], [0x4B800000, 1.000000e+30]]]> : tensor<2x4x2xf32>
    %cast_1 = tensor.cast %cst_0 : tensor<2x4x2xf32> to tensor<2x?x?xf32>
    %0 = call @f0(%cast, %cast_1) : (tensor<2x?x2xf32>, tensor<2x?x?xf32>) -> tensor<2x?x2xf32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2x?x2xf32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<2x?x2xf32>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_3 = tensor.dim %0, %c2 : tensor<2x?x2xf32>
        scf.for %arg2 = %c0 to %dim_3 step %c1 {
          %extracted = tensor.extract %0[%arg0, %arg1, %arg2] : tensor<2x?x2xf32>
          vector.print %extracted : f32
        }
      }
    }
    return
  }
}

// CHECK: 0
// CHECK: inf
// CHECK: {{[^-n].*}}
// CHECK: {{-?[^-n].*}}
// CHECK: {{-?[^-n].*}}
// CHECK: {{[^-n].*}}
// CHECK: {{-?[^-n].*}}
// CHECK: {{[^-n].*}}
// CHECK: {{[^-n].*}}
// CHECK: {{-?[^-n].*}}
// CHECK: {{-?nan}}
// CHECK: {{-?[^-n].*}}
// CHECK: {{[^-n].*}}
// CHECK: {{[^-n].*}}
// CHECK: {{[^-n].*}}
// CHECK: {{-?[^-n].*}}
