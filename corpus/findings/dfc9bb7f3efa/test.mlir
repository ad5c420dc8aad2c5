// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-linalg-transform-patterns{test-fold-into-pack-and-unpack}))' %s \
// RUN: | mlir-opt --transform-interpreter=entry-point=lower --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<8x2xi16>, %arg1: tensor<2x?x4xi16>) -> tensor<8x1xi16> {
    %unpack = linalg.unpack %arg1 outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [4] into %arg0 : tensor<2x?x4xi16> -> tensor<8x2xi16>
    %extracted_slice = tensor.extract_slice %unpack[0, 0] [8, 1] [1, 1] : tensor<8x2xi16> to tensor<8x1xi16>
    return %extracted_slice : tensor<8x1xi16>
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<8x2xi16>
    %cst_0 = arith.constant dense<0> : tensor<2x2x4xi16>
    %cast = tensor.cast %cst_0 : tensor<2x2x4xi16> to tensor<2x?x4xi16>
    %0 = call @f0(%cst, %cast) : (tensor<8x2xi16>, tensor<2x?x4xi16>) -> tensor<8x1xi16>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<8x1xi16>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_1 = tensor.dim %0, %c1 : tensor<8x1xi16>
      scf.for %arg1 = %c0 to %dim_1 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<8x1xi16>
        vector.print %extracted : i16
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
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: shapes differ in the 'linalg.unpack' made from `%extracted_slice = tensor.extract_slice %unpack[0, 0] [8, 1] [1, 1] : tensor<8x2xi16> to tensor<8x1xi16>`
