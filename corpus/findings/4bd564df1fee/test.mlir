// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-linalg-elementwise-fusion-patterns{fuse-generic-ops}))' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d1)>
#map4 = affine_map<(d0, d1, d2) -> ()>
#map5 = affine_map<(d0, d1, d2) -> (d2, d0)>
module {
  func.func @f0(%arg0: i32, %arg1: tensor<?x?xi32>, %arg2: tensor<?x?xi32>, %arg3: tensor<?xi32>, %arg4: tensor<?x?xi32>, %arg5: tensor<?xi32>, %arg6: i32) -> tensor<?x?xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg3, %arg2 : tensor<?xi32>, tensor<?x?xi32>) outs(%arg1 : tensor<?x?xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %2 = arith.addi %out, %arg6 : i32
      linalg.yield %2 : i32
    } -> tensor<?x?xi32>
    %1 = linalg.generic {indexing_maps = [#map2, #map3, #map4, #map5, #map2], iterator_types = ["parallel", "reduction", "parallel"]} ins(%0, %arg5, %arg0, %arg4 : tensor<?x?xi32>, tensor<?xi32>, i32, tensor<?x?xi32>) outs(%0 : tensor<?x?xi32>) {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %in_2: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<?x?xi32>
    return %1 : tensor<?x?xi32>
  }
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<0> : tensor<9x11xi32>
    %cast = tensor.cast %cst : tensor<9x11xi32> to tensor<?x?xi32>
    %cst_0 = arith.constant dense<0> : tensor<9xi32>
    %cast_1 = tensor.cast %cst_0 : tensor<9xi32> to tensor<?xi32>
    %cst_2 = arith.constant dense<0> : tensor<11x9xi32>
    %cast_3 = tensor.cast %cst_2 : tensor<11x9xi32> to tensor<?x?xi32>
    %cst_4 = arith.constant dense<0> : tensor<3xi32>
    %cast_5 = tensor.cast %cst_4 : tensor<3xi32> to tensor<?xi32>
    %0 = call @f0(%c1_i32, %cast, %cast, %cast_1, %cast_3, %cast_5, %c1_i32) : (i32, tensor<?x?xi32>, tensor<?x?xi32>, tensor<?xi32>, tensor<?x?xi32>, tensor<?xi32>, i32) -> tensor<?x?xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<?x?xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_6 = tensor.dim %0, %c1 : tensor<?x?xi32>
      scf.for %arg1 = %c0 to %dim_6 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<?x?xi32>
        vector.print %extracted : i32
      }
    }
    return
  }
}

// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
