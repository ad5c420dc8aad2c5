// RUN: mlir-opt '--pass-pipeline=builtin.module(tosa-to-tensor)' %s \
// RUN: | mlir-opt '-pass-pipeline=builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))' \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<2x1xi32>) -> tensor<2x1xi32> {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = tosa.negate %arg0, %0, %0 : (tensor<2x1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2x1xi32>
    %2 = tosa.reduce_min %1 {axis = 1 : i32} : (tensor<2x1xi32>) -> tensor<2x1xi32>
    %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %4 = tosa.negate %2, %3, %3 : (tensor<2x1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2x1xi32>
    return %4 : tensor<2x1xi32>
  }
  func.func @main() {
    %cst = arith.constant dense<[[0], [-2147483648]]> : tensor<2x1xi32>
    %0 = call @f0(%cst) : (tensor<2x1xi32>) -> tensor<2x1xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2x1xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = tensor.dim %0, %c1 : tensor<2x1xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<2x1xi32>
        vector.print %extracted : i32
      }
    }
    return
  }
}

// CHECK: 0
// CHECK: -2147483647
