// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<2x2x2x2xi8>, %arg1: i32, %arg2: tensor<2x2x2x?xi32>, %arg3: tensor<2x2x1x?xi8>, %arg4: i32) -> tensor<2x2x2x?xi32> {
    %0 = linalg.conv_2d_nchw_fchw_q {dilations = dense<[1, 2]> : tensor<2xi64>, target, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg0, %arg3, %arg1, %arg1 : tensor<2x2x2x2xi8>, tensor<2x2x1x?xi8>, i32, i32) outs(%arg2 : tensor<2x2x2x?xi32>) -> tensor<2x2x2x?xi32>
    return %0 : tensor<2x2x2x?xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nchw_fchw_q"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {insert_split_dimension = 1 : i64, split_factor = 2 : i64, use_scaling_algorithm} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<1> : tensor<2x2x2x2xi8>
    %c1_i32 = arith.constant 1 : i32
    %cst_0 = arith.constant dense<1> : tensor<2x2x2x1xi32>
    %cast = tensor.cast %cst_0 : tensor<2x2x2x1xi32> to tensor<2x2x2x?xi32>
    %cst_1 = arith.constant dense<1> : tensor<2x2x1x1xi8>
    %cast_2 = tensor.cast %cst_1 : tensor<2x2x1x1xi8> to tensor<2x2x1x?xi8>
    %0 = call @f0(%cst, %c1_i32, %cast, %cast_2, %c1_i32) : (tensor<2x2x2x2xi8>, i32, tensor<2x2x2x?xi32>, tensor<2x2x1x?xi8>, i32) -> tensor<2x2x2x?xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2x2x2x?xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_3 = tensor.dim %0, %c1 : tensor<2x2x2x?xi32>
      scf.for %arg1 = %c0 to %dim_3 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_4 = tensor.dim %0, %c2 : tensor<2x2x2x?xi32>
        scf.for %arg2 = %c0 to %dim_4 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_5 = tensor.dim %0, %c3 : tensor<2x2x2x?xi32>
          scf.for %arg3 = %c0 to %dim_5 step %c1 {
            %extracted = tensor.extract %0[%arg0, %arg1, %arg2, %arg3] : tensor<2x2x2x?xi32>
            vector.print %extracted : i32
          }
        }
      }
    }
    return
  }
}

// CHECK: 3
// CHECK: 3
// CHECK: 3
// CHECK: 3
// CHECK: 3
// CHECK: 3
// CHECK: 3
// CHECK: 3

// Stock tools do not pin the fault down: the test fails without the pass too, since the lowering that the runner needs goes wrong as well.
// The fault: shapes differ in the 'linalg.generic' made from `%0 = linalg.conv_2d_nchw_fchw_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg0, %arg3, %arg1, %arg1 : tensor<2x2`
