// RUN: mlir-opt '--pass-pipeline=builtin.module(math-expand-ops)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2xf32>, %arg1: index) -> tensor<1x2xf32> {
    %cst = arith.constant dense<0.000000e+00> : tensor<1x2xf32>
    %0 = scf.forall (%arg2) in (1) shared_outs(%arg3 = %cst) -> (tensor<1x2xf32>) {
      %cst_0 = arith.constant dense<0.000000e+00> : tensor<2xf32>
      %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%cst_0, %cst_0 : tensor<2xf32>, tensor<2xf32>) outs(%arg0 : tensor<2xf32>) {
      ^bb0(%in: f32, %in_1: f32, %out: f32):
        %2 = math.powf %in, %in_1 : f32
        linalg.yield %2 : f32
      } -> tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %1 into %arg3[0, %arg1] [1, 2] [1, 1] : tensor<2xf32> into tensor<1x2xf32>
      }
    }
    return %0 : tensor<1x2xf32>
  }
  func.func @main() {
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>
    %c0 = arith.constant 0 : index
    %0 = call @f0(%cst, %c0) : (tensor<2xf32>, index) -> tensor<1x2xf32>
    %dim = tensor.dim %0, %c0 : tensor<1x2xf32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = tensor.dim %0, %c1 : tensor<1x2xf32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<1x2xf32>
        vector.print %extracted : f32
      }
    }
    return
  }
}

// CHECK: {{[^-n].*}}
// CHECK: {{[^-n].*}}
