// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-linalg-transform-patterns{test-erase-unused-operands-and-results}))' %s \
// RUN: | mlir-opt --transform-interpreter=entry-point=lower --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32> {
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<0> : tensor<2x1x1xi32>
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.addi %c3_i32, %c0_i32 : i32
    %pack = linalg.pack %cst padding_value(%0 : i32) outer_dims_perm = [2, 1, 0] inner_dims_pos = [1] inner_tiles = [2] into %arg0 : tensor<2x1x1xi32> -> tensor<1x1x2x2xi32>
    return %pack : tensor<1x1x2x2xi32>
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<1x1x2x2xi32>
    %0 = call @f0(%cst) : (tensor<1x1x2x2xi32>) -> tensor<1x1x2x2xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<1x1x2x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = tensor.dim %0, %c1 : tensor<1x1x2x2xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_1 = tensor.dim %0, %c2 : tensor<1x1x2x2xi32>
        scf.for %arg2 = %c0 to %dim_1 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_2 = tensor.dim %0, %c3 : tensor<1x1x2x2xi32>
          scf.for %arg3 = %c0 to %dim_2 step %c1 {
            %extracted = tensor.extract %0[%arg0, %arg1, %arg2, %arg3] : tensor<1x1x2x2xi32>
            vector.print %extracted : i32
          }
        }
      }
    }
    return
  }
  module @lowering attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @lower(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.pack">
      %pad_op, %expand_shape_op, %transpose_op = transform.structured.lower_pack %0 {lowerPadLikeWithInsertSlice = false} : (!transform.op<"linalg.pack">) -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
      %1 = transform.structured.match ops{["linalg.unpack"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.unpack">
      %empty_op, %transpose_op_0, %collapse_shape_op, %extract_slice_op = transform.structured.lower_unpack %1 {lowerUnpadLikeWithExtractSlice = false} : (!transform.op<"linalg.unpack">) -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
      %2 = transform.structured.match ops{["linalg.softmax"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %3 = transform.structured.decompose_interface %2 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

// CHECK: 0
// CHECK: 3
// CHECK: 0
// CHECK: 3
