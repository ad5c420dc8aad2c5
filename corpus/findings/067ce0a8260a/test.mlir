// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --transform-interpreter=entry-point=lower --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<8x3xi32>, %arg1: tensor<4x3x2xi32>) -> tensor<24xi32> {
    %unpack = linalg.unpack %arg1 inner_dims_pos = [0] inner_tiles = [2] into %arg0 {target2} : tensor<4x3x2xi32> -> tensor<8x3xi32>
    %cst = arith.constant dense<0> : tensor<24xi32>
    %unpack_0 = linalg.unpack %unpack inner_dims_pos = [0] inner_tiles = [3] into %cst {target} : tensor<8x3xi32> -> tensor<24xi32>
    return %unpack_0 : tensor<24xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.unpack"]} attributes {target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %forall_op : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<8x3xi32>
    %cst_0 = arith.constant dense<[[[1, 0], [2147483647, -2147483642], [-2147483648, -2078437580]], [[-2147483648, 109937812], [0, 255], [-2147483648, 1]], [[-2147483648, 1574963691], [1, 128], [2, 0]], [[0, -919592329], [6, -2], [1, 257]]]> : tensor<4x3x2xi32>
    %0 = call @f0(%cst, %cst_0) : (tensor<8x3xi32>, tensor<4x3x2xi32>) -> tensor<24xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<24xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %0[%arg0] : tensor<24xi32>
      vector.print %extracted : i32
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

// CHECK: 1
// CHECK: 2147483647
// CHECK: -2147483648
// CHECK: 0
// CHECK: -2147483642
// CHECK: -2078437580
// CHECK: -2147483648
// CHECK: 0
// CHECK: -2147483648
// CHECK: 109937812
// CHECK: 255
// CHECK: 1
// CHECK: -2147483648
// CHECK: 1
// CHECK: 2
// CHECK: 1574963691
// CHECK: 128
// CHECK: 0
// CHECK: 0
// CHECK: 6
// CHECK: 1
// CHECK: -919592329
// CHECK: -2
// CHECK: 257
