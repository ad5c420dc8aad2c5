// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<4x6xi32>, %arg1: tensor<24xi32>, %arg2: tensor<2x2x2x3xi32>, %arg3: tensor<4x6xi32>, %arg4: tensor<24xi32>) -> tensor<24xi32> {
    %unpack = linalg.unpack %arg2 inner_dims_pos = [0, 1] inner_tiles = [2, 3] into %arg0 : tensor<2x2x2x3xi32> -> tensor<4x6xi32>
    %unpack_0 = linalg.unpack %unpack inner_dims_pos = [0] inner_tiles = [6] into %arg4 : tensor<4x6xi32> -> tensor<24xi32>
    %pack = linalg.pack %unpack_0 inner_dims_pos = [0] inner_tiles = [6] into %arg3 : tensor<24xi32> -> tensor<4x6xi32>
    %unpack_1 = linalg.unpack %pack outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [6] into %arg1 {target} : tensor<4x6xi32> -> tensor<24xi32>
    return %unpack_1 : tensor<24xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<4x6xi32>
    %cst_0 = arith.constant dense<0> : tensor<24xi32>
    %cst_1 = arith.constant dense<[[[[2147483647, 0, -2147483647], [-2147483648, -2147483647, 1609776086]], [[9, -1099180851, 4], [127, -1894768800, 1436288470]]], [[[255, -2147483648, -2147483642], [3, -2147483647, -1321776911]], [[-349210295, -1688858931, -309894725], [412845188, 1, 1]]]]> : tensor<2x2x2x3xi32>
    %0 = call @f0(%cst, %cst_0, %cst_1, %cst, %cst_0) : (tensor<4x6xi32>, tensor<24xi32>, tensor<2x2x2x3xi32>, tensor<4x6xi32>, tensor<24xi32>) -> tensor<24xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<24xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %0[%arg0] : tensor<24xi32>
      vector.print %extracted : i32
    }
    return
  }
}

// CHECK: 2147483647
// CHECK: 0
// CHECK: -2147483647
// CHECK: 9
// CHECK: -1099180851
// CHECK: 4
// CHECK: -2147483648
// CHECK: -2147483647
// CHECK: 1609776086
// CHECK: 127
// CHECK: -1894768800
// CHECK: 1436288470
// CHECK: 255
// CHECK: -2147483648
// CHECK: -2147483642
// CHECK: -349210295
// CHECK: -1688858931
// CHECK: -309894725
// CHECK: 3
// CHECK: -2147483647
// CHECK: -1321776911
// CHECK: 412845188
// CHECK: 1
// CHECK: 1

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: element 6 of result 0 is 2147483647, not -2147483648
