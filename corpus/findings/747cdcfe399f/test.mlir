// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --transform-interpreter=entry-point=lower --symbol-dce --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f1(%arg0: tensor<?x?x?xi32>, %arg1: tensor<?x?x?xi32>, %arg2: tensor<?x?x?xi32>) {
    %0 = linalg.batch_matmul indexing_maps = [#map, #map1, #map2] {target} ins(%arg2, %arg1 : tensor<?x?x?xi32>, tensor<?x?x?xi32>) outs(%arg0 : tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.batch_matmul"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 1, 0, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0, 2] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<11x4x8xi32>
    %cast = tensor.cast %cst : tensor<11x4x8xi32> to tensor<?x?x?xi32>
    %cst_0 = arith.constant dense<0> : tensor<11x8x6xi32>
    %cast_1 = tensor.cast %cst_0 : tensor<11x8x6xi32> to tensor<?x?x?xi32>
    %cst_2 = arith.constant dense<0> : tensor<11x4x6xi32>
    %cast_3 = tensor.cast %cst_2 : tensor<11x4x6xi32> to tensor<?x?x?xi32>
    call @f1(%cast, %cast_1, %cast_3) : (tensor<?x?x?xi32>, tensor<?x?x?xi32>, tensor<?x?x?xi32>) -> ()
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
// The fault: shapes differ in the 'linalg.unpack' made from `%0 = linalg.batch_matmul indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>, affine_map<(d0, d1, d2, d3`
