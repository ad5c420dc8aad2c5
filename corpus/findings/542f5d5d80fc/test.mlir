// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --lower-vector-mask --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: vector<2x2xi32>, %arg1: vector<2x2xi1>, %arg2: tensor<2x2xi32>) -> tensor<2x2xi32> {
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %0 = linalg.fill ins(%c0_i32 : i32) outs(%arg2 : tensor<2x2xi32>) -> tensor<2x2xi32>
    %1 = vector.mask %arg1 { vector.transfer_write %arg0, %0[%c0, %c0] {in_bounds = [false, true]} : vector<2x2xi32>, tensor<2x2xi32> } : vector<2x2xi1> -> tensor<2x2xi32>
    return %1 : tensor<2x2xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %0 = vector.from_elements %c0_i32, %c0_i32, %c0_i32, %c0_i32 : vector<2x2xi32>
    %false = arith.constant false
    %1 = vector.from_elements %false, %false, %false, %false : vector<2x2xi1>
    %cst = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
    %2 = call @f0(%0, %1, %cst) : (vector<2x2xi32>, vector<2x2xi1>, tensor<2x2xi32>) -> tensor<2x2xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %2, %c0 : tensor<2x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = tensor.dim %2, %c1 : tensor<2x2xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %extracted = tensor.extract %2[%arg0, %arg1] : tensor<2x2xi32>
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
