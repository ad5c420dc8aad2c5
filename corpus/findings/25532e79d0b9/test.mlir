// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --transform-interpreter=entry-point=lower --symbol-dce --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<?x?x1xf32>, %arg1: tensor<?x?x?x1xf32>) {
    %broadcasted = linalg.broadcast ins(%arg0 : tensor<?x?x1xf32>) outs(%arg1 : tensor<?x?x?x1xf32>) dimensions = [1]  {target}
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.broadcast"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 1, 0, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [0, 2, 3, 1] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<[[[1.000000e+00], [2.000000e+00], [3.000000e+00]], [[4.000000e+00], [5.000000e+00], [6.000000e+00]], [[7.000000e+00], [8.000000e+00], [9.000000e+00]], [[1.000000e+01], [1.100000e+01], [1.200000e+01]], [[1.300000e+01], [1.400000e+01], [1.500000e+01]]]> : tensor<5x3x1xf32>
    %cast = tensor.cast %cst : tensor<5x3x1xf32> to tensor<?x?x1xf32>
    %cst_0 = arith.constant dense<[[[[1.000000e+00], [2.000000e+00], [3.000000e+00]], [[4.000000e+00], [5.000000e+00], [6.000000e+00]], [[7.000000e+00], [8.000000e+00], [9.000000e+00]], [[1.000000e+01], [1.100000e+01], [1.200000e+01]]], [[[1.300000e+01], [1.400000e+01], [1.500000e+01]], [[1.600000e+01], [1.700000e+01], [1.800000e+01]], [[1.900000e+01], [2.000000e+01], [2.100000e+01]], [[2.200000e+01], [2.300000e+01], [2.400000e+01]]], [[[2.500000e+01], [2.600000e+01], [2.700000e+01]], [[2.800000e+01], [2.900000e+01], [3.000000e+01]], [[3.100000e+01], [3.200000e+01], [3.300000e+01]], [[3.400000e+01], [3.500000e+01], [3.600000e+01]]], [[[3.700000e+01], [3.800000e+01], [3.900000e+01]], [[4.000000e+01], [4.100000e+01], [4.200000e+01]], [[4.300000e+01], [4.400000e+01], [4.500000e+01]], [[4.600000e+01], [4.700000e+01], [4.800000e+01]]], [[[4.900000e+01], [5.000000e+01], [5.100000e+01]], [[5.200000e+01], [5.300000e+01], [5.400000e+01]], [[5.500000e+01], [5.600000e+01], [5.700000e+01]], [[5.800000e+01], [5.900000e+01], [6.000000e+01]]]]> : tensor<5x4x3x1xf32>
    %cast_1 = tensor.cast %cst_0 : tensor<5x4x3x1xf32> to tensor<?x?x?x1xf32>
    call @f0(%cast, %cast_1) : (tensor<?x?x1xf32>, tensor<?x?x?x1xf32>) -> ()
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

// CHECK-NOT: {{.}}

// It takes runtime verification to see the harm.
// The fault: shapes differ in the 'linalg.unpack' made from `%broadcasted = linalg.broadcast ins(%arg0 : tensor<?x?x1xf32>) outs(%arg1 : tensor<?x?x?x1xf32>) dimensions = [1] `
