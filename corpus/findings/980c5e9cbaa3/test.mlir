// RUN: mlir-opt '--pass-pipeline=builtin.module(linalg-fold-unit-extent-dims)' %s \
// RUN: | mlir-opt --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3, d4) -> (d0 * 2 + d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d2, d3, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<1x2xi32>, %arg2: i32, %arg3: tensor<?x?x1xi32>) -> tensor<1x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg3 : tensor<2x2xi32>, tensor<?x?x1xi32>) outs(%arg1 : tensor<1x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg2 : i32
    } -> tensor<1x2xi32>
    return %0 : tensor<1x2xi32>
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<1x2xi32>
    %c1_i32 = arith.constant 1 : i32
    %cst_1 = arith.constant dense<-1> : tensor<1x1x1xi32>
    %cast = tensor.cast %cst_1 : tensor<1x1x1xi32> to tensor<?x?x1xi32>
    %0 = call @f0(%cst, %cst_0, %c1_i32, %cast) : (tensor<2x2xi32>, tensor<1x2xi32>, i32, tensor<?x?x1xi32>) -> tensor<1x2xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<1x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<1x2xi32>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<1x2xi32>
        vector.print %extracted : i32
      }
    }
    return
  }
}

// CHECK: 1
// CHECK: 1

// It takes runtime verification to see the harm.
// The fault: shapes differ in `%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0 * 2 + d3, d1)>, affine_map<(d0, d1, d2, d3, d4) -> (d2, d3, d4)>, affine_map<(d0, d`
