// RUN: mlir-opt '--pass-pipeline=builtin.module(linalg-specialize-generic-ops)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 + d4 * 2, d3 * 2 + d5)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<1x2xi32>, %arg1: tensor<1x1x1x2xi32>, %arg2: tensor<1x?x?x1xi64>) -> tensor<1x?x?x1xi64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg1, %arg0 : tensor<1x1x1x2xi32>, tensor<1x2xi32>) outs(%arg2 : tensor<1x?x?x1xi64>) {
    ^bb0(%in: i32, %in_0: i32, %out: i64):
      %1 = arith.extui %in : i32 to i64
      %2 = arith.addi %out, %1 : i64
      linalg.yield %2 : i64
    } -> tensor<1x?x?x1xi64>
    return %0 : tensor<1x?x?x1xi64>
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<1x2xi32>
    %cst_0 = arith.constant dense<[[[[8, -2147483648]]]]> : tensor<1x1x1x2xi32>
    %cst_1 = arith.constant dense<1> : tensor<1x1x1x1xi64>
    %cast = tensor.cast %cst_1 : tensor<1x1x1x1xi64> to tensor<1x?x?x1xi64>
    %0 = call @f0(%cst, %cst_0, %cast) : (tensor<1x2xi32>, tensor<1x1x1x2xi32>, tensor<1x?x?x1xi64>) -> tensor<1x?x?x1xi64>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<1x?x?x1xi64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<1x?x?x1xi64>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_3 = tensor.dim %0, %c2 : tensor<1x?x?x1xi64>
        scf.for %arg2 = %c0 to %dim_3 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_4 = tensor.dim %0, %c3 : tensor<1x?x?x1xi64>
          scf.for %arg3 = %c0 to %dim_4 step %c1 {
            %extracted = tensor.extract %0[%arg0, %arg1, %arg2, %arg3] : tensor<1x?x?x1xi64>
            vector.print %extracted : i64
          }
        }
      }
    }
    return
  }
}

// CHECK: 2147483657
