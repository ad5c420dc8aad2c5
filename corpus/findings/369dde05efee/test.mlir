// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d5, d3 + d6 * 2, d4 * 2 + d7)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d1, d2, d5, d6, d7)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
"builtin.module"() ({
  "func.func"() <{function_type = (i32, index, index, tensor<?x?x?x?x?xi32>, tensor<?x?x?x?x?xi32>) -> (), sym_name = "f1"}> ({
  ^bb0(%arg1: i32, %arg2: index, %arg3: index, %arg4: tensor<?x?x?x?x?xi32>, %arg5: tensor<?x?x?x?x?xi32>):
    %9 = "arith.constant"() <{value = 2 : index}> : () -> index
    %10 = "arith.constant"() <{value = 1 : index}> : () -> index
    %11 = "tensor.empty"(%10, %9, %arg3, %arg2, %9) : (index, index, index, index, index) -> tensor<?x?x?x?x?xi32>
    %12 = "linalg.conv_2d_ngchw_gfchw"(%arg5, %arg4, %11) <{dilations = dense<0> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<0> : tensor<2xi64>}> ({
    ^bb0(%arg6: i32, %arg7: i32, %arg8: i32):
      %13 = "arith.addi"(%arg8, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%13) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map, #map1, #map2], target} : (tensor<?x?x?x?x?xi32>, tensor<?x?x?x?x?xi32>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    "func.return"() : () -> ()
  }) : () -> ()
  "builtin.module"() <{sym_name = "schedule", sym_visibility = "private"}> ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %7 = "transform.structured.match"(%arg0) <{op_attrs = {target}, ops = ["linalg.conv_2d_ngchw_gfchw"]}> : (!transform.any_op) -> !transform.any_op
      %8:4 = "transform.structured.tile_reduction_using_forall"(%7) <{num_threads = array<i64: 0, 0, 0, 0, 0, 0, 0, 1>, reduction_dims = [], tile_sizes = array<i64>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "main"}> ({
    %0 = "arith.constant"() <{value = 6 : i32}> : () -> i32
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "arith.constant"() <{value = 2 : index}> : () -> index
    %3 = "arith.constant"() <{value = dense<0> : tensor<2x2x1x5x3xi32>}> : () -> tensor<2x2x1x5x3xi32>
    %4 = "tensor.cast"(%3) : (tensor<2x2x1x5x3xi32>) -> tensor<?x?x?x?x?xi32>
    %5 = "arith.constant"() <{value = dense<0> : tensor<1x2x1x9x2xi32>}> : () -> tensor<1x2x1x9x2xi32>
    %6 = "tensor.cast"(%5) : (tensor<1x2x1x9x2xi32>) -> tensor<?x?x?x?x?xi32>
    "func.call"(%0, %1, %2, %4, %6) <{callee = @f1}> : (i32, index, index, tensor<?x?x?x?x?xi32>, tensor<?x?x?x?x?xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// CHECK-NOT: {{.}}

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: slice out of bounds in the 'tensor.extract_slice' made from `%1 = linalg.conv_2d_ngchw_gfchw {dilations = dense<0> : tensor<2xi64>, regionfuzz.target, strides = dense<0> : tensor<2xi64>} ins(%arg4, %arg3 : tensor<?x?x?x?x`
