// RUN: mlir-opt '--pass-pipeline=builtin.module(tosa-to-arith)' %s \
// RUN: | mlir-opt '-pass-pipeline=builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))' \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<2x2x2xi32>) -> tensor<2x2x2xi32> {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = tosa.negate %arg0, %0, %0 : (tensor<2x2x2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2x2x2xi32>
    %2 = tosa.const_shape  {values = dense<0> : tensor<3xindex>} : () -> !tosa.shape<3>
    %3 = tosa.const_shape  {values = dense<0> : tensor<3xindex>} : () -> !tosa.shape<3>
    %4 = tosa.slice %1, %2, %3 : (tensor<2x2x2xi32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<2x2x2xi32>
    %5 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %6 = tosa.negate %4, %5, %5 : (tensor<2x2x2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2x2x2xi32>
    return %6 : tensor<2x2x2xi32>
  }
  func.func @main() {
    %cst = arith.constant dense<[[[-2147483648, 0], [1, -142436662]], [[2147483647, -2147483648], [-2147483642, 0]]]> : tensor<2x2x2xi32>
    %0 = call @f0(%cst) : (tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2x2x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = tensor.dim %0, %c1 : tensor<2x2x2xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_1 = tensor.dim %0, %c2 : tensor<2x2x2xi32>
        scf.for %arg2 = %c0 to %dim_1 step %c1 {
          %extracted = tensor.extract %0[%arg0, %arg1, %arg2] : tensor<2x2x2xi32>
          vector.print %extracted : i32
        }
      }
    }
    return
  }
}

// CHECK: -2147483647
// CHECK: 0
// CHECK: 1
// CHECK: -142436662
// CHECK: 2147483647
// CHECK: -2147483647
// CHECK: -2147483642
// CHECK: 0
