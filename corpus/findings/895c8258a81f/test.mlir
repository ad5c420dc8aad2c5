// RUN: mlir-opt '--pass-pipeline=builtin.module(sparsification-and-bufferization)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--inline=default-pipeline='\'''\''' '--one-shot-bufferize=copy-before-write allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<3xi32>, %arg1: i32, %arg2: tensor<4xi32>, %arg3: tensor<3xi32>, %arg4: index, %arg5: index) -> index {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    cf.br ^bb1(%c4, %arg4 : index, index)
  ^bb1(%0: index, %1: index):  // 2 preds: ^bb0, ^bb3
    %2 = arith.cmpi sgt, %0, %c0 : index
    cf.cond_br %2, ^bb3, ^bb2(%1 : index)
  ^bb2(%3: index):  // pred: ^bb1
    return %3 : index
  ^bb3:  // pred: ^bb1
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<3xi32>) outs(%arg3 : tensor<3xi32>) {
    ^bb0(%in: i32, %out: i32):
      %8 = arith.addi %out, %arg1 : i32
      linalg.yield %8 : i32
    } -> tensor<3xi32>
    %inserted_slice = tensor.insert_slice %4 into %arg2[%arg5] [3] [1] : tensor<3xi32> into tensor<4xi32>
    %cst = arith.constant dense<0> : tensor<4xi32>
    %cst_0 = arith.constant dense<0> : tensor<i32>
    %5 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"]} ins(%inserted_slice, %cst : tensor<4xi32>, tensor<4xi32>) outs(%cst_0 : tensor<i32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<i32>
    %extracted = tensor.extract %5[] : tensor<i32>
    %6 = arith.index_cast %extracted : i32 to index
    %7 = arith.subi %0, %c1 : index
    cf.br ^bb1(%7, %6 : index, index)
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<3xi32>
    %c1_i32 = arith.constant 1 : i32
    %cst_0 = arith.constant dense<0> : tensor<4xi32>
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0 = call @f0(%cst, %c1_i32, %cst_0, %cst, %c2, %c1) : (tensor<3xi32>, i32, tensor<4xi32>, tensor<3xi32>, index, index) -> index
    %1 = arith.index_cast %0 : index to i64
    vector.print %1 : i64
    return
  }
}

// CHECK: 1
