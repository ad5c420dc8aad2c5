// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-linalg-greedy-fusion))' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x6xi32>, %arg1: tensor<7x6xi64>, %arg2: tensor<?x?xi64>, %arg3: tensor<2x6xi64>, %arg4: tensor<?x?xi32>) -> tensor<?x?xi64> {
    %idx1 = index.constant 1
    %idx6 = index.constant 6
    %idx0 = index.constant 0
    %c2 = arith.constant 2 : index
    %0 = linalg.matmul indexing_maps = [#map, #map1, #map2] ins(%arg4, %arg0 : tensor<?x?xi32>, tensor<2x6xi32>) outs(%arg1 : tensor<7x6xi64>) -> tensor<7x6xi64>
    %extracted_slice = tensor.extract_slice %0[%idx1, 0] [6, 6] [1, 1] : tensor<7x6xi64> to tensor<6x6xi64>
    %1 = scf.for %arg5 = %idx0 to %idx6 step %c2 iter_args(%arg6 = %arg2) -> (tensor<?x?xi64>) {
      %extracted_slice_0 = tensor.extract_slice %extracted_slice[%arg5, 0] [2, 6] [1, 1] : tensor<6x6xi64> to tensor<2x6xi64>
      %2 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_0 : tensor<2x6xi64>) outs(%arg3 : tensor<2x6xi64>) {
      ^bb0(%in: i64, %out: i64):
        %3 = arith.muli %in, %in : i64
        linalg.yield %3 : i64
      } -> tensor<2x6xi64>
      %inserted_slice = tensor.insert_slice %2 into %arg6[%arg5, 0] [2, 6] [1, 1] : tensor<2x6xi64> into tensor<?x?xi64>
      scf.yield %inserted_slice : tensor<?x?xi64>
    }
    return %1 : tensor<?x?xi64>
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x6xi32>
    %cst_0 = arith.constant dense<[[1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12], [13, 14, 15, 16, 17, 18], [19, 20, 21, 22, 23, 24], [25, 26, 27, 28, 29, 30], [31, 32, 33, 34, 35, 36], [37, 38, 39, 40, 41, 42]]> : tensor<7x6xi64>
    %cst_1 = arith.constant dense<0> : tensor<16x16xi64>
    %cast = tensor.cast %cst_1 : tensor<16x16xi64> to tensor<?x?xi64>
    %cst_2 = arith.constant dense<0> : tensor<2x6xi64>
    %cst_3 = arith.constant dense<0> : tensor<2x7xi32>
    %cast_4 = tensor.cast %cst_3 : tensor<2x7xi32> to tensor<?x?xi32>
    %0 = call @f0(%cst, %cst_0, %cast, %cst_2, %cast_4) : (tensor<2x6xi32>, tensor<7x6xi64>, tensor<?x?xi64>, tensor<2x6xi64>, tensor<?x?xi32>) -> tensor<?x?xi64>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<?x?xi64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_5 = tensor.dim %0, %c1 : tensor<?x?xi64>
      scf.for %arg1 = %c0 to %dim_5 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<?x?xi64>
        vector.print %extracted : i64
      }
    }
    return
  }
}

// CHECK: 49
// CHECK: 64
// CHECK: 81
// CHECK: 100
// CHECK: 121
// CHECK: 144
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 169
// CHECK: 196
// CHECK: 225
// CHECK: 256
// CHECK: 289
// CHECK: 324
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 361
// CHECK: 400
// CHECK: 441
// CHECK: 484
// CHECK: 529
// CHECK: 576
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 625
// CHECK: 676
// CHECK: 729
// CHECK: 784
// CHECK: 841
// CHECK: 900
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 961
// CHECK: 1024
// CHECK: 1089
// CHECK: 1156
// CHECK: 1225
// CHECK: 1296
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 1369
// CHECK: 1444
// CHECK: 1521
// CHECK: 1600
// CHECK: 1681
// CHECK: 1764
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
