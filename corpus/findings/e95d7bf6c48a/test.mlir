// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries})' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--inline=default-pipeline='\'''\''' '--one-shot-bufferize=copy-before-write allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: index, %arg2: vector<2x2xi32>) -> tensor<2x2xi32> {
    %c0 = arith.constant 0 : index
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %0 = vector.transfer_write %arg2, %arg0[%arg1, %c0] : vector<2x2xi32>, tensor<2x2xi32>
    return %arg0 : tensor<2x2xi32>
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x2xi32>
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %c3_i32 = arith.constant 3 : i32
    %c4_i32 = arith.constant 4 : i32
    %0 = vector.from_elements %c1_i32, %c2_i32, %c3_i32, %c4_i32 : vector<2x2xi32>
    %1 = call @f0(%cst, %c1, %0) : (tensor<2x2xi32>, index, vector<2x2xi32>) -> tensor<2x2xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %1, %c0 : tensor<2x2xi32>
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = tensor.dim %1, %c1 : tensor<2x2xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %extracted = tensor.extract %1[%arg0, %arg1] : tensor<2x2xi32>
        vector.print %extracted : i32
      }
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
