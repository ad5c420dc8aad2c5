// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries})' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--inline=default-pipeline='\'''\''' '--one-shot-bufferize=copy-before-write allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: index, %arg2: index, %arg3: i32, %arg4: tensor<1xi32>) -> tensor<2x2xi32> {
    %c2_i32 = arith.constant 2 : i32
    %c6_i32 = arith.constant 6 : i32
    cf.br ^bb1(%c2_i32 : i32)
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb2
    %1 = arith.cmpi sgt, %c6_i32, %0 : i32
    cf.cond_br %1, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg1, 2] [1, 1] : tensor<2x2xi32> to tensor<?x2xi32>
    %inserted_slice = tensor.insert_slice %arg4 into %extracted_slice[%arg2, 1] [1, 1] [1, 1] : tensor<1xi32> into tensor<?x2xi32>
    cf.br ^bb1(%arg3 : i32)
  ^bb3:  // pred: ^bb1
    return %arg0 : tensor<2x2xi32>
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x2xi32>
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c9_i32 = arith.constant 9 : i32
    %cst_0 = arith.constant dense<4> : tensor<1xi32>
    %0 = call @f0(%cst, %c2, %c0, %c9_i32, %cst_0) : (tensor<2x2xi32>, index, index, i32, tensor<1xi32>) -> tensor<2x2xi32>
    %dim = tensor.dim %0, %c0 : tensor<2x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_1 = tensor.dim %0, %c1 : tensor<2x2xi32>
      scf.for %arg1 = %c0 to %dim_1 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<2x2xi32>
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
