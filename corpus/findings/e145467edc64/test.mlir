// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4 * 2, d2 + d5 * 2, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x7x2x1xi8>, tensor<2x1xi8>, tensor<2x2x2x1xi8>) -> tensor<2x2x2x1xi8>, sym_name = "f0"}> ({
  ^bb0(%arg5: tensor<2x7x2x1xi8>, %arg6: tensor<2x1xi8>, %arg7: tensor<2x2x2x1xi8>):
    %15 = "arith.constant"() <{value = 0 : i8}> : () -> i8
    %16 = "linalg.fill"(%15, %arg7) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg11: i8, %arg12: i8):
      "linalg.yield"(%arg11) : (i8) -> ()
    }) : (i8, tensor<2x2x2x1xi8>) -> tensor<2x2x2x1xi8>
    %17 = "linalg.pooling_nhwc_max_unsigned"(%arg5, %arg6, %16) <{dilations = dense<2> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<0> : tensor<2xi64>}> ({
    ^bb0(%arg8: i8, %arg9: i8, %arg10: i8):
      %18 = "arith.maxui"(%arg10, %arg8) : (i8, i8) -> i8
      "linalg.yield"(%18) : (i8) -> ()
    }) {linalg.memoized_indexing_maps = [#map, #map1, #map2], target} : (tensor<2x7x2x1xi8>, tensor<2x1xi8>, tensor<2x2x2x1xi8>) -> tensor<2x2x2x1xi8>
    "func.return"(%17) : (tensor<2x2x2x1xi8>) -> ()
  }) : () -> ()
  "builtin.module"() <{sym_name = "schedule", sym_visibility = "private"}> ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg4: !transform.any_op):
      %13 = "transform.structured.match"(%arg4) <{op_attrs = {target}, ops = ["linalg.pooling_nhwc_max_unsigned"]}> : (!transform.any_op) -> !transform.any_op
      %14:2 = "transform.structured.fuse"(%13) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_tile_sizes = array<i64: 0, 0, 0, 0, 1, 0>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "main"}> ({
    %0 = "arith.constant"() <{value = dense<[[[[6], [-1]], [[-128], [-128]], [[127], [-71]], [[7], [7]], [[-1], [0]], [[0], [0]], [[-128], [8]]], [[[127], [-1]], [[9], [0]], [[9], [1]], [[-119], [0]], [[24], [0]], [[127], [3]], [[4], [87]]]]> : tensor<2x7x2x1xi8>}> : () -> tensor<2x7x2x1xi8>
    %1 = "arith.constant"() <{value = dense<[[0], [3]]> : tensor<2x1xi8>}> : () -> tensor<2x1xi8>
    %2 = "arith.constant"() <{value = dense<[[[[6], [127]], [[95], [0]]], [[[8], [9]], [[-100], [127]]]]> : tensor<2x2x2x1xi8>}> : () -> tensor<2x2x2x1xi8>
    %3 = "func.call"(%0, %1, %2) <{callee = @f0}> : (tensor<2x7x2x1xi8>, tensor<2x1xi8>, tensor<2x2x2x1xi8>) -> tensor<2x2x2x1xi8>
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "tensor.dim"(%3, %4) : (tensor<2x2x2x1xi8>, index) -> index
    %6 = "arith.constant"() <{value = 1 : index}> : () -> index
    "scf.for"(%4, %5, %6) ({
    ^bb0(%arg0: index):
      %7 = "tensor.dim"(%3, %6) : (tensor<2x2x2x1xi8>, index) -> index
      "scf.for"(%4, %7, %6) ({
      ^bb0(%arg1: index):
        %8 = "arith.constant"() <{value = 2 : index}> : () -> index
        %9 = "tensor.dim"(%3, %8) : (tensor<2x2x2x1xi8>, index) -> index
        "scf.for"(%4, %9, %6) ({
        ^bb0(%arg2: index):
          %10 = "arith.constant"() <{value = 3 : index}> : () -> index
          %11 = "tensor.dim"(%3, %10) : (tensor<2x2x2x1xi8>, index) -> index
          "scf.for"(%4, %11, %6) ({
          ^bb0(%arg3: index):
            %12 = "tensor.extract"(%3, %arg0, %arg1, %arg2, %arg3) : (tensor<2x2x2x1xi8>, index, index, index, index) -> i8
            "vector.print"(%12) <{punctuation = #vector.punctuation<newline>}> : (i8) -> ()
            "scf.yield"() : () -> ()
          }) : (index, index, index) -> ()
          "scf.yield"() : () -> ()
        }) : (index, index, index) -> ()
        "scf.yield"() : () -> ()
      }) : (index, index, index) -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// CHECK: 127
// CHECK: -1
// CHECK: -1
// CHECK: -71
// CHECK: 127
// CHECK: -1
// CHECK: 24
// CHECK: 1

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: element 1 of result 0 is -71, not -1
