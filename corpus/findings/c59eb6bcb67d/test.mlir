// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<1x2x2xi32>, %arg1: tensor<1x1x2xi64>, %arg2: tensor<1x1x2xi32>) -> tensor<1x1x2xi64> {
    %0 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg2, %arg0 : tensor<1x1x2xi32>, tensor<1x2x2xi32>) outs(%arg1 : tensor<1x1x2xi64>) -> tensor<1x1x2xi64>
    return %0 : tensor<1x1x2xi64>
  }
  func.func @main() {
    %cst = arith.constant dense<[[[-2147483648, -2147483648], [-2147483648, 0]]]> : tensor<1x2x2xi32>
    %cst_0 = arith.constant dense<[[[1668576577496173078, 129]]]> : tensor<1x1x2xi64>
    %cst_1 = arith.constant dense<[[[340937459, 0]]]> : tensor<1x1x2xi32>
    %0 = call @f0(%cst, %cst_0, %cst_1) : (tensor<1x2x2xi32>, tensor<1x1x2xi64>, tensor<1x1x2xi32>) -> tensor<1x1x2xi64>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<1x1x2xi64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<1x1x2xi64>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_3 = tensor.dim %0, %c2 : tensor<1x1x2xi64>
        scf.for %arg2 = %c0 to %dim_3 step %c1 {
          %extracted = tensor.extract %0[%arg0, %arg1, %arg2] : tensor<1x1x2xi64>
          vector.print %extracted : i64
        }
      }
    }
    return
  }
}

// CHECK: 2400734195689343510
// CHECK: 732157618193170561
