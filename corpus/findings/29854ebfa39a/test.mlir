// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt '-pass-pipeline=builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))' \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: index, %arg1: tensor<2xi32>) -> (index, tensor<2xi32>) {
    %0 = tosa.reverse %arg1 {axis = 0 : i32} : (tensor<2xi32>) -> tensor<2xi32>
    %1 = arith.index_castui %arg0 : index to i8
    %2 = arith.extui %1 : i8 to i32
    %3 = arith.index_castui %2 : i32 to index
    return %3, %0 : index, tensor<2xi32>
  }
  func.func @main() {
    %c-2 = arith.constant -2 : index
    %cst = arith.constant dense<-2> : tensor<2xi32>
    %0:2 = call @f0(%c-2, %cst) : (index, tensor<2xi32>) -> (index, tensor<2xi32>)
    %1 = arith.index_cast %0#0 : index to i64
    vector.print %1 : i64
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0#1, %c0 : tensor<2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %0#1[%arg0] : tensor<2xi32>
      vector.print %extracted : i32
    }
    return
  }
}

// CHECK: 254
// CHECK: -2
// CHECK: -2
