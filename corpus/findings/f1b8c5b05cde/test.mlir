// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: vector<2xi32>, %arg1: tensor<2xi32>, %arg2: i32, %arg3: tensor<2xi32>, %arg4: vector<2xi1>) -> tensor<2xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg0, %arg1[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
    %1 = vector.transfer_read %0[%c0], %arg2 {in_bounds = [true]} : tensor<2xi32>, vector<2xi32>
    %2 = vector.transfer_write %1, %arg3[%c0], %arg4 : vector<2xi32>, tensor<2xi32>
    return %2 : tensor<2xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.materialize_masks
      } : !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %0 = vector.from_elements %c1_i32, %c2_i32 : vector<2xi32>
    %cst = arith.constant dense<0> : tensor<2xi32>
    %c4_i32 = arith.constant 4 : i32
    %false = arith.constant false
    %1 = vector.from_elements %false, %false : vector<2xi1>
    %2 = call @f0(%0, %cst, %c4_i32, %cst, %1) : (vector<2xi32>, tensor<2xi32>, i32, tensor<2xi32>, vector<2xi1>) -> tensor<2xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %2, %c0 : tensor<2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %2[%arg0] : tensor<2xi32>
      vector.print %extracted : i32
    }
    return
  }
}

// CHECK: 0
// CHECK: 0

// Stock tools do not pin the fault down: the test fails without the pass too, since the lowering that the runner needs goes wrong as well.
// The fault: element 0 of result 0 is 1, not 0
