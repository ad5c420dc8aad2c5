// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-elementwise-to-linalg '--inline=default-pipeline='\'''\''' '--one-shot-bufferize=copy-before-write allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i32, %arg1: tensor<2x2x4x2xi32>, %arg2: tensor<2x2x1x?xi8>, %arg3: tensor<?x2x4x4xi8>, %arg4: i32) -> tensor<2x2x4x2xi32> {
    %c1_i32 = arith.constant 1 : i32
    %0 = linalg.conv_2d_nchw_fchw_q {dilations = dense<[1, 2]> : tensor<2xi64>, target, strides = dense<1> : tensor<2xi64>} ins(%arg3, %arg2, %arg0, %c1_i32 : tensor<?x2x4x4xi8>, tensor<2x2x1x?xi8>, i32, i32) outs(%arg1 : tensor<2x2x4x2xi32>) -> tensor<2x2x4x2xi32>
    return %0 : tensor<2x2x4x2xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nchw_fchw_q"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [4] {padding_dimensions = [3], padding_values = [0 : i8, 0 : i8, 0 : i32, 0 : i32, 0 : i32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %padded tile_sizes [0, 0, 0, 0, 0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %c8_i32 = arith.constant 8 : i32
    %cst = arith.constant dense<0> : tensor<2x2x4x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x2x1x2xi8>
    %cast = tensor.cast %cst_0 : tensor<2x2x1x2xi8> to tensor<2x2x1x?xi8>
    %cst_1 = arith.constant dense<0> : tensor<2x2x4x4xi8>
    %cast_2 = tensor.cast %cst_1 : tensor<2x2x4x4xi8> to tensor<?x2x4x4xi8>
    %c1_i32 = arith.constant 1 : i32
    %0 = call @f0(%c8_i32, %cst, %cast, %cast_2, %c1_i32) : (i32, tensor<2x2x4x2xi32>, tensor<2x2x1x?xi8>, tensor<?x2x4x4xi8>, i32) -> tensor<2x2x4x2xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2x2x4x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_3 = tensor.dim %0, %c1 : tensor<2x2x4x2xi32>
      scf.for %arg1 = %c0 to %dim_3 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_4 = tensor.dim %0, %c2 : tensor<2x2x4x2xi32>
        scf.for %arg2 = %c0 to %dim_4 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_5 = tensor.dim %0, %c3 : tensor<2x2x4x2xi32>
          scf.for %arg3 = %c0 to %dim_5 step %c1 {
            %extracted = tensor.extract %0[%arg0, %arg1, %arg2, %arg3] : tensor<2x2x4x2xi32>
            vector.print %extracted : i32
          }
        }
      }
    }
    return
  }
}

// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}

// It takes runtime verification to see the harm.
// The fault: slice out of bounds in the 'tensor.extract_slice' made from `%0 = linalg.conv_2d_nchw_fchw_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg3, %arg2, %arg0, %c1_i32 : tensor<?x2x4x`
