// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-linalg-elementwise-fusion-patterns{fuse-multiuse-producer}))' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<2x2xf32>, %arg3: tensor<2x2xf32>, %arg4: tensor<2x2xf32>, %arg5: f32, %arg6: f32, %arg7: tensor<2x2xf32>, %arg8: f32) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
    %0:2 = linalg.generic {indexing_maps = [#map, #map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg7, %arg0 : tensor<2x2xf32>, tensor<2x2xf32>) outs(%arg3, %arg1 : tensor<2x2xf32>, tensor<2x2xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32, %out_1: f32):
      %2 = arith.mulf %out, %arg8 : f32
      linalg.yield %2, %arg6 : f32, f32
    } -> (tensor<2x2xf32>, tensor<2x2xf32>)
    %1 = linalg.generic {indexing_maps = [#map1, #map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%0#1, %arg2 : tensor<2x2xf32>, tensor<2x2xf32>) outs(%arg4 : tensor<2x2xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %arg5 : f32
    } -> tensor<2x2xf32>
    return %1, %0#0 : tensor<2x2xf32>, tensor<2x2xf32>
  }
  func.func @main() {
    %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant -0.000000e+00 : f32
    %cst_2 = arith.constant 6.000000e+00 : f32
    %0:2 = call @f0(%cst, %cst, %cst, %cst, %cst, %cst_0, %cst_1, %cst, %cst_2) : (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, f32, f32, tensor<2x2xf32>, f32) -> (tensor<2x2xf32>, tensor<2x2xf32>)
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0#0, %c0 : tensor<2x2xf32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_4 = tensor.dim %0#0, %c1 : tensor<2x2xf32>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %extracted = tensor.extract %0#0[%arg0, %arg1] : tensor<2x2xf32>
        vector.print %extracted : f32
      }
    }
    %dim_3 = tensor.dim %0#1, %c0 : tensor<2x2xf32>
    scf.for %arg0 = %c0 to %dim_3 step %c1 {
      %dim_4 = tensor.dim %0#1, %c1 : tensor<2x2xf32>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %extracted = tensor.extract %0#1[%arg0, %arg1] : tensor<2x2xf32>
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
// CHECK: 6
// CHECK: 12
// CHECK: 18
// CHECK: 24
