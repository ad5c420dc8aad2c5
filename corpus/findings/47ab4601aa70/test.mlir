// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries})' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--inline=default-pipeline='\'''\''' '--one-shot-bufferize=copy-before-write allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f1(%arg0: tensor<16x1x1xi8>) -> (tensor<16x1x1xi8>, tensor<16x1x1xi8>) {
    %c1_i8 = arith.constant 1 : i8
    %c14 = arith.constant 14 : index
    %c0 = arith.constant 0 : index
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %inserted = tensor.insert %c1_i8 into %arg0[%c14, %c0, %c0] : tensor<16x1x1xi8>
    return %arg0, %inserted : tensor<16x1x1xi8>, tensor<16x1x1xi8>
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<16x1x1xi8>
    %0:2 = call @f1(%cst) : (tensor<16x1x1xi8>) -> (tensor<16x1x1xi8>, tensor<16x1x1xi8>)
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0#0, %c0 : tensor<16x1x1xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_1 = tensor.dim %0#0, %c1 : tensor<16x1x1xi8>
      scf.for %arg1 = %c0 to %dim_1 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_2 = tensor.dim %0#0, %c2 : tensor<16x1x1xi8>
        scf.for %arg2 = %c0 to %dim_2 step %c1 {
          %extracted = tensor.extract %0#0[%arg0, %arg1, %arg2] : tensor<16x1x1xi8>
          vector.print %extracted : i8
        }
      }
    }
    %dim_0 = tensor.dim %0#1, %c0 : tensor<16x1x1xi8>
    scf.for %arg0 = %c0 to %dim_0 step %c1 {
      %dim_1 = tensor.dim %0#1, %c1 : tensor<16x1x1xi8>
      scf.for %arg1 = %c0 to %dim_1 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_2 = tensor.dim %0#1, %c2 : tensor<16x1x1xi8>
        scf.for %arg2 = %c0 to %dim_2 step %c1 {
          %extracted = tensor.extract %0#1[%arg0, %arg1, %arg2] : tensor<16x1x1xi8>
          vector.print %extracted : i8
        }
      }
    }
    return
  }
}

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
// CHECK: 1
// CHECK: 0
