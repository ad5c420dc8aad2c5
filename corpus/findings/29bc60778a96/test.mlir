// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<8x4xi8>, %arg1: tensor<8x4xi8>) -> tensor<8x4xi8> {
    %0 = linalg.copy {target} ins(%arg0 : tensor<8x4xi8>) outs(%arg1 : tensor<8x4xi8>) -> tensor<8x4xi8>
    return %0 : tensor<8x4xi8>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.copy"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [4, 2] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<[[-127, 127, -122, 127], [2, -114, 127, 127], [-2, 86, 0, -12], [-127, -25, -122, -128], [127, 0, 0, 6], [127, -128, 0, 1], [127, -127, -55, -30], [-10, 64, 3, -128]]> : tensor<8x4xi8>
    %cst_0 = arith.constant dense<0> : tensor<8x4xi8>
    %0 = call @f0(%cst, %cst_0) : (tensor<8x4xi8>, tensor<8x4xi8>) -> tensor<8x4xi8>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<8x4xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_1 = tensor.dim %0, %c1 : tensor<8x4xi8>
      scf.for %arg1 = %c0 to %dim_1 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<8x4xi8>
        vector.print %extracted : i8
      }
    }
    return
  }
}

// CHECK: -127
// CHECK: 127
// CHECK: -122
// CHECK: 127
// CHECK: 2
// CHECK: -114
// CHECK: 127
// CHECK: 127
// CHECK: -2
// CHECK: 86
// CHECK: 0
// CHECK: -12
// CHECK: -127
// CHECK: -25
// CHECK: -122
// CHECK: -128
// CHECK: 127
// CHECK: 0
// CHECK: 0
// CHECK: 6
// CHECK: 127
// CHECK: -128
// CHECK: 0
// CHECK: 1
// CHECK: 127
// CHECK: -127
// CHECK: -55
// CHECK: -30
// CHECK: -10
// CHECK: 64
// CHECK: 3
// CHECK: -128

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: element 2 of result 0 is 127, not -122
