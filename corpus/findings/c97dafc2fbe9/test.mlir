// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<2x2x1x2x2xi8>, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: index, %arg5: tensor<?x2x1x2x2xi32>, %arg6: tensor<?x2x2x?x2xi8>) -> tensor<?x2x1x2x2xi32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, 0, 0] [2, 2, %arg4, 2, 2] [1, 1, 1, 1, 1] : tensor<2x2x1x2x2xi8> to tensor<2x2x?x2x2xi8>
    %0 = linalg.conv_2d_nhwgc_gfhwc_q {dilations = dense<1> : tensor<2xi64>, target, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg6, %extracted_slice, %arg1, %arg2 : tensor<?x2x2x?x2xi8>, tensor<2x2x?x2x2xi8>, i32, i32) outs(%arg5 : tensor<?x2x1x2x2xi32>) -> tensor<?x2x1x2x2xi32>
    return %0 : tensor<?x2x1x2x2xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nhwgc_gfhwc_q"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 0, 3, 0, 0, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x2x1x2x2xi8>
    %c4_i32 = arith.constant 4 : i32
    %c1_i32 = arith.constant 1 : i32
    %c5_i32 = arith.constant 5 : i32
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant dense<0> : tensor<2x2x1x2x2xi32>
    %cast = tensor.cast %cst_0 : tensor<2x2x1x2x2xi32> to tensor<?x2x1x2x2xi32>
    %cst_1 = arith.constant dense<0> : tensor<2x2x2x2x2xi8>
    %cast_2 = tensor.cast %cst_1 : tensor<2x2x2x2x2xi8> to tensor<?x2x2x?x2xi8>
    %0 = call @f0(%cst, %c4_i32, %c1_i32, %c5_i32, %c0, %cast, %cast_2) : (tensor<2x2x1x2x2xi8>, i32, i32, i32, index, tensor<?x2x1x2x2xi32>, tensor<?x2x2x?x2xi8>) -> tensor<?x2x1x2x2xi32>
    %dim = tensor.dim %0, %c0 : tensor<?x2x1x2x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_3 = tensor.dim %0, %c1 : tensor<?x2x1x2x2xi32>
      scf.for %arg1 = %c0 to %dim_3 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_4 = tensor.dim %0, %c2 : tensor<?x2x1x2x2xi32>
        scf.for %arg2 = %c0 to %dim_4 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_5 = tensor.dim %0, %c3 : tensor<?x2x1x2x2xi32>
          scf.for %arg3 = %c0 to %dim_5 step %c1 {
            %c4 = arith.constant 4 : index
            %dim_6 = tensor.dim %0, %c4 : tensor<?x2x1x2x2xi32>
            scf.for %arg4 = %c0 to %dim_6 step %c1 {
              %extracted = tensor.extract %0[%arg0, %arg1, %arg2, %arg3, %arg4] : tensor<?x2x1x2x2xi32>
              vector.print %extracted : i32
            }
          }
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

// It takes runtime verification to see the harm.
// The fault: slice out of bounds in the 'tensor.extract_slice' made from `%0 = linalg.conv_2d_nhwgc_gfhwc_q {dilations = dense<1> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg6, %extracted_slice, %arg1, %arg2 : te`
