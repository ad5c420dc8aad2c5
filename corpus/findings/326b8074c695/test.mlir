// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --transform-interpreter=entry-point=lower --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<?x?x?xi32>, %arg1: tensor<?x?x?xi32>, %arg2: tensor<?x?x?xf64>) -> tensor<?x?x?xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1, %arg0 : tensor<?x?x?xi32>, tensor<?x?x?xi32>) outs(%arg2 : tensor<?x?x?xf64>) attrs =  {target} {
    ^bb0(%in: i32, %in_0: i32, %out: f64):
      %1 = linalg.index 2 : index
      %2 = arith.index_castui %1 : index to i32
      %3 = arith.sitofp %2 : i32 to f64
      linalg.yield %3 : f64
    } -> tensor<?x?x?xf64>
    return %0 : tensor<?x?x?xf64>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 0, 2] : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<4x4x4xi32>
    %cast = tensor.cast %cst : tensor<4x4x4xi32> to tensor<?x?x?xi32>
    %cst_0 = arith.constant dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]], [[1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01]], [[3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01], [3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01], [4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01], [4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01]], [[4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01], [5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01], [5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01], [6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01]]]> : tensor<4x4x4xf64>
    %cast_1 = tensor.cast %cst_0 : tensor<4x4x4xf64> to tensor<?x?x?xf64>
    %0 = call @f0(%cast, %cast, %cast_1) : (tensor<?x?x?xi32>, tensor<?x?x?xi32>, tensor<?x?x?xf64>) -> tensor<?x?x?xf64>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<?x?x?xf64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<?x?x?xf64>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_3 = tensor.dim %0, %c2 : tensor<?x?x?xf64>
        scf.for %arg2 = %c0 to %dim_3 step %c1 {
          %extracted = tensor.extract %0[%arg0, %arg1, %arg2] : tensor<?x?x?xf64>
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

// CHECK: 0
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 0
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 0
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 0
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 0
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 0
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 0
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 0
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 0
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 0
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 0
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 0
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 0
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 0
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 0
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 0
// CHECK: 1
// CHECK: 2
// CHECK: 3
