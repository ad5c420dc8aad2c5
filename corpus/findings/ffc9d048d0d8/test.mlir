// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries})' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--inline=default-pipeline='\'''\''' '--one-shot-bufferize=copy-before-write allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f1(%arg0: tensor<2x2x2xi32>, %arg1: tensor<i32>, %arg2: tensor<2x2x2xi32>, %arg3: index, %arg4: tensor<2x?x2xi32>, %arg5: tensor<?x?x2xi32>) -> tensor<2x?x2xi32> {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %inserted_slice = tensor.insert_slice %arg2 into %arg0[0, 0, %arg3] [2, 2, 2] [1, 1, 1] : tensor<2x2x2xi32> into tensor<2x2x2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg1, %arg5 : tensor<2x2x2xi32>, tensor<i32>, tensor<?x?x2xi32>) outs(%arg4 : tensor<2x?x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2x?x2xi32>
    return %0 : tensor<2x?x2xi32>
  }
  func.func @main() {
    %cst = arith.constant dense<[[[-562673755, 340563163], [1800906497, -2]], [[2147483647, 2147483647], [-2147483648, 1616334119]]]> : tensor<2x2x2xi32>
    %cst_0 = arith.constant dense<1532491529> : tensor<i32>
    %cst_1 = arith.constant dense<0> : tensor<2x2x2xi32>
    %c0 = arith.constant 0 : index
    %cast = tensor.cast %cst_1 : tensor<2x2x2xi32> to tensor<2x?x2xi32>
    %cast_2 = tensor.cast %cst_1 : tensor<2x2x2xi32> to tensor<?x?x2xi32>
    %0 = call @f1(%cst, %cst_0, %cst_1, %c0, %cast, %cast_2) : (tensor<2x2x2xi32>, tensor<i32>, tensor<2x2x2xi32>, index, tensor<2x?x2xi32>, tensor<?x?x2xi32>) -> tensor<2x?x2xi32>
    %dim = tensor.dim %0, %c0 : tensor<2x?x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_3 = tensor.dim %0, %c1 : tensor<2x?x2xi32>
      scf.for %arg1 = %c0 to %dim_3 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_4 = tensor.dim %0, %c2 : tensor<2x?x2xi32>
        scf.for %arg2 = %c0 to %dim_4 step %c1 {
          %extracted = tensor.extract %0[%arg0, %arg1, %arg2] : tensor<2x?x2xi32>
          vector.print %extracted : i32
        }
      }
    }
    return
  }
}

// CHECK: -562673755
// CHECK: 340563163
// CHECK: 1800906497
// CHECK: -2
// CHECK: 2147483647
// CHECK: 2147483647
// CHECK: -2147483648
// CHECK: 1616334119
