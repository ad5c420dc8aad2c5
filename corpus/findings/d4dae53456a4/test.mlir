// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<2x2x1xi8>, %arg1: tensor<2x1x1xi8>, %arg2: tensor<2x2x1xi32>) -> tensor<2x2x1xi32> {
    %0 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : tensor<2x2x1xi8>, tensor<2x1x1xi8>) outs(%arg2 : tensor<2x2x1xi32>) -> tensor<2x2x1xi32>
    return %0 : tensor<2x2x1xi32>
  }
  func.func @main() {
    %cst = arith.constant dense<[[[-11], [24]], [[60], [9]]]> : tensor<2x2x1xi8>
    %cst_0 = arith.constant dense<[[[-1]], [[-122]]]> : tensor<2x1x1xi8>
    %cst_1 = arith.constant dense<[[[2147483647], [6]], [[1322779804], [1]]]> : tensor<2x2x1xi32>
    %0 = call @f0(%cst, %cst_0, %cst_1) : (tensor<2x2x1xi8>, tensor<2x1x1xi8>, tensor<2x2x1xi32>) -> tensor<2x2x1xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2x2x1xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<2x2x1xi32>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_3 = tensor.dim %0, %c2 : tensor<2x2x1xi32>
        scf.for %arg2 = %c0 to %dim_3 step %c1 {
          %extracted = tensor.extract %0[%arg0, %arg1, %arg2] : tensor<2x2x1xi32>
          vector.print %extracted : i32
        }
      }
    }
    return
  }
}

// CHECK: -2147421174
// CHECK: 6126
// CHECK: 1322787844
// CHECK: 1207
