// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --transform-interpreter=entry-point=lower --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<3x3x3xf64>, %arg1: tensor<3x3x3xf64>) -> tensor<3x3x3xf64> {
    %c0 = arith.constant 0 : index
    %0 = linalg.softmax dimension(1) ins(%arg0 : tensor<3x3x3xf64>) outs(%arg1 : tensor<3x3x3xf64>) -> tensor<3x3x3xf64>
    %extracted_slice = tensor.extract_slice %0[0, %c0, 1] [3, 2, 2] [1, 2, 1] : tensor<3x3x3xf64> to tensor<3x2x2xf64>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<3x2x2xf64>) outs(%extracted_slice : tensor<3x2x2xf64>) {
    ^bb0(%in: f64, %out: f64):
      %2 = arith.cmpf uge, %in, %in : f64
      %3 = arith.select %2, %in, %in : f64
      linalg.yield %3 : f64
    } -> tensor<3x2x2xf64>
    %inserted_slice = tensor.insert_slice %1 into %0[0, %c0, 1] [3, 2, 2] [1, 2, 1] : tensor<3x2x2xf64> into tensor<3x3x3xf64>
    return %inserted_slice : tensor<3x3x3xf64>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00]], [[1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01, 1.800000e+01]], [[1.900000e+01, 2.000000e+01, 2.100000e+01], [2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01]]]> : tensor<3x3x3xf64>
    %0 = call @f0(%cst, %cst) : (tensor<3x3x3xf64>, tensor<3x3x3xf64>) -> tensor<3x3x3xf64>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<3x3x3xf64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = tensor.dim %0, %c1 : tensor<3x3x3xf64>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_1 = tensor.dim %0, %c2 : tensor<3x3x3xf64>
        scf.for %arg2 = %c0 to %dim_1 step %c1 {
          %extracted = tensor.extract %0[%arg0, %arg1, %arg2] : tensor<3x3x3xf64>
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

// CHECK: 0.00235563
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: 0.0473142
// CHECK: 0.0473142
// CHECK: 0.0473142
// CHECK: 0.95033
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: 0.00235563
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: 0.0473142
// CHECK: 0.0473142
// CHECK: 0.0473142
// CHECK: 0.95033
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: 0.00235563
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: 0.0473142
// CHECK: 0.0473142
// CHECK: 0.0473142
// CHECK: 0.95033
// CHECK: {{.+}}
// CHECK: {{.+}}
