// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt --transform-interpreter=entry-point=lower --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: index, %arg1: tensor<?xf32>, %arg2: tensor<?x8xf32>, %arg3: tensor<?xf32>) -> tensor<?xf32> {
    %cast = tensor.cast %arg2 : tensor<?x8xf32> to tensor<?x?xf32>
    %pack = linalg.pack %arg3 inner_dims_pos = [0] inner_tiles = [%arg0] into %cast : tensor<?xf32> -> tensor<?x?xf32>
    %cast_0 = tensor.cast %pack : tensor<?x?xf32> to tensor<?x8xf32>
    %unpack = linalg.unpack %cast_0 inner_dims_pos = [0] inner_tiles = [8] into %arg1 : tensor<?x8xf32> -> tensor<?xf32>
    return %unpack : tensor<?xf32>
  }
  func.func @main() {
    %c8 = arith.constant 8 : index
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : tensor<4xf32>
    %cast = tensor.cast %cst : tensor<4xf32> to tensor<?xf32>
    %cst_0 = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]]> : tensor<1x8xf32>
    %cast_1 = tensor.cast %cst_0 : tensor<1x8xf32> to tensor<?x8xf32>
    %cst_2 = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]> : tensor<8xf32>
    %cast_3 = tensor.cast %cst_2 : tensor<8xf32> to tensor<?xf32>
    %0 = call @f0(%c8, %cast, %cast_1, %cast_3) : (index, tensor<?xf32>, tensor<?x8xf32>, tensor<?xf32>) -> tensor<?xf32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<?xf32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %0[%arg0] : tensor<?xf32>
      vector.print %extracted : f32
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
// CHECK: 2
// CHECK: 3
// CHECK: 4

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: result 0 has the sizes [8], not [4]
