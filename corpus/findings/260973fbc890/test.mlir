// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --transform-interpreter=entry-point=lower --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<3x7xi32>, %arg1: tensor<3x7xi32>, %arg2: tensor<3x7xi32>) -> tensor<3x7xi32> {
    %cst = arith.constant dense<false> : tensor<3x7xi1>
    %0 = linalg.select {target} ins(%cst, %arg1, %arg0 : tensor<3x7xi1>, tensor<3x7xi32>, tensor<3x7xi32>) outs(%arg2 : tensor<3x7xi32>) -> tensor<3x7xi32>
    return %0 : tensor<3x7xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.select"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 3] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[3] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<3x7xi32>
    %cst_0 = arith.constant dense<[[1307072725, 4, -2, 0, 1, 1, 0], [-1, 869070331, 4, 2, -2, 127, -2147483648], [0, -2147483647, 256, -2147483648, -1796886026, -918571964, 0]]> : tensor<3x7xi32>
    %0 = call @f0(%cst, %cst_0, %cst) : (tensor<3x7xi32>, tensor<3x7xi32>, tensor<3x7xi32>) -> tensor<3x7xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<3x7xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_1 = tensor.dim %0, %c1 : tensor<3x7xi32>
      scf.for %arg1 = %c0 to %dim_1 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<3x7xi32>
        vector.print %extracted : i32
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

// CHECK: 1307072725
// CHECK: 4
// CHECK: -2
// CHECK: 0
// CHECK: 1
// CHECK: 1
// CHECK: 0
// CHECK: -1
// CHECK: 869070331
// CHECK: 4
// CHECK: 2
// CHECK: -2
// CHECK: 127
// CHECK: -2147483648
// CHECK: 0
// CHECK: -2147483647
// CHECK: 256
// CHECK: -2147483648
// CHECK: -1796886026
// CHECK: -918571964
// CHECK: 0

// Stock tools do not pin the fault down: the test fails without the pass too, since the lowering that the runner needs goes wrong as well.
// The fault: element 3 of result 0 is -1, not 0
