// RUN: mlir-opt '--pass-pipeline=builtin.module(linalg-block-pack-matmul{block-factors=1,2,3})' %s \
// RUN: | mlir-opt --transform-interpreter=entry-point=lower --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<2x1x1xf64>, %arg1: tensor<2x2x1xf64>) -> tensor<2x2x1xf64> {
    %0 = linalg.batch_matmul ins(%arg1, %arg0 : tensor<2x2x1xf64>, tensor<2x1x1xf64>) outs(%arg1 : tensor<2x2x1xf64>) -> tensor<2x2x1xf64>
    return %0 : tensor<2x2x1xf64>
  }
  func.func @main() {
    %cst = arith.constant dense<[[[1.000000e+00]], [[2.000000e+00]]]> : tensor<2x1x1xf64>
    %cst_0 = arith.constant dense<[[[0xFFF0000000000000], [2.750000e+00]], [[1.500000e+00], [-0.000000e+00]]]> : tensor<2x2x1xf64>
    %0 = call @f0(%cst, %cst_0) : (tensor<2x1x1xf64>, tensor<2x2x1xf64>) -> tensor<2x2x1xf64>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2x2x1xf64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_1 = tensor.dim %0, %c1 : tensor<2x2x1xf64>
      scf.for %arg1 = %c0 to %dim_1 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_2 = tensor.dim %0, %c2 : tensor<2x2x1xf64>
        scf.for %arg2 = %c0 to %dim_2 step %c1 {
          %extracted = tensor.extract %0[%arg0, %arg1, %arg2] : tensor<2x2x1xf64>
          vector.print %extracted : f64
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

// CHECK: -inf
// CHECK: 5.5
// CHECK: 4.5
// CHECK: -0
