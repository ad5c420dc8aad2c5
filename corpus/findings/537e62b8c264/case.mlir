// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3618823200
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: tensor<4xf32>, %arg3: tensor<0xf32>, %arg4: tensor<4x5xf32>, %arg5: tensor<4x4x4xi8>, %arg6: tensor<3xi8>) -> (index, tensor<3x2x1x1x2xi8>, tensor<2xf32>, tensor<4x5xf32>) {
    %idx0 = index.constant 0
    %c15 = arith.constant 15 : index
    %idx4 = index.constant 4
    %idx1 = index.constant 1
    %c0_i8 = arith.constant 0 : i8
    %c8 = arith.constant 8 : index
    %0 = arith.muli %arg0, %arg1 : index
    %concat = tensor.concat dim(0) %arg3, %arg2 : (tensor<0xf32>, tensor<4xf32>) -> tensor<4xf32>
    %extracted_slice = tensor.extract_slice %concat[%idx0] [2] [3] : tensor<4xf32> to tensor<2xf32>
    %cst = arith.constant dense<[[9.000000e+00, 4.000000e+00, 4.000000e+00, 4.000000e+00], [-4.000000e+00, 6.000000e+00, 2.000000e+00, 1.000000e+00], [3.000000e+00, 9.000000e+00, 5.000000e+00, -4.000000e+00], [7.000000e+00, 8.000000e+00, 0.000000e+00, 2.000000e+00]]> : tensor<4x4xf32>
    %cst_0 = arith.constant dense<1.000000e+00> : tensor<4x5xf32>
    %1 = linalg.matmul ins(%cst, %cst_0 : tensor<4x4xf32>, tensor<4x5xf32>) outs(%arg4 : tensor<4x5xf32>) -> tensor<4x5xf32>
    %extracted_slice_1 = tensor.extract_slice %1[0, 0] [4, 5] [1, 1] : tensor<4x5xf32> to tensor<4x5xf32>
    %2 = arith.andi %0, %c15 : index
    %3:2 = scf.while (%arg7 = %idx0, %arg8 = %extracted_slice) : (index, tensor<2xf32>) -> (index, tensor<2xf32>) {
      %5 = arith.addi %arg7, %idx4 : index
      %6 = arith.cmpi slt, %5, %2 : index
      scf.condition(%6) %5, %arg8 : index, tensor<2xf32>
    } do {
    ^bb0(%arg7: index, %arg8: tensor<2xf32>):
      %generated = tensor.generate  {
      ^bb0(%arg9: index, %arg10: index):
        %cst_6 = arith.constant 3.000000e+00 : f32
        %6 = arith.index_cast %arg9 : index to i64
        %7 = arith.sitofp %6 : i64 to f32
        %8 = arith.index_cast %arg10 : index to i64
        %9 = arith.sitofp %8 : i64 to f32
        %10 = arith.mulf %7, %9 : f32
        %11 = arith.subf %10, %cst_6 : f32
        tensor.yield %11 : f32
      } : tensor<6x4xf32>
      %cst_4 = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 1.000000e+00], [2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00], [6.000000e+00, 7.000000e+00, 1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00]]> : tensor<6x4xf32>
      %cst_5 = arith.constant dense<0.000000e+00> : tensor<f32>
      %5 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction"]} ins(%generated, %cst_4 : tensor<6x4xf32>, tensor<6x4xf32>) outs(%cst_5 : tensor<f32>) {
      ^bb0(%in: f32, %in_6: f32, %out: f32):
        %6 = arith.mulf %in, %in_6 : f32
        %7 = arith.addf %out, %6 : f32
        linalg.yield %7 : f32
      } -> tensor<f32>
      %extracted = tensor.extract %5[] : tensor<f32>
      scf.yield %arg7, %arg8 : index, tensor<2xf32>
    }
    %4 = scf.index_switch %idx1 -> tensor<4x2x4xi8> 
    default {
      %5 = tensor.empty() : tensor<4x2x4xi8>
      %6 = linalg.fill ins(%c0_i8 : i8) outs(%5 : tensor<4x2x4xi8>) -> tensor<4x2x4xi8>
      %7 = linalg.pooling_nwc_min_unsigned {dilations = dense<1> : tensor<1xi64>, regionfuzz.target, strides = dense<1> : tensor<1xi64>} ins(%arg5, %arg6 : tensor<4x4x4xi8>, tensor<3xi8>) outs(%6 : tensor<4x2x4xi8>) -> tensor<4x2x4xi8>
      scf.yield %7 : tensor<4x2x4xi8>
    }
    %expanded = tensor.expand_shape %4 [[0], [1], [2, 3]] output_shape [4, 2, 2, 2] : tensor<4x2x4xi8> into tensor<4x2x2x2xi8>
    %expanded_2 = tensor.expand_shape %expanded [[0], [1], [2, 3], [4]] output_shape [4, 2, 2, 1, 2] : tensor<4x2x2x2xi8> into tensor<4x2x2x1x2xi8>
    %extracted_slice_3 = tensor.extract_slice %expanded_2[1, 0, %idx1, %idx0, 0] [3, 2, 1, 1, 2] [1, 1, 1, 1, 1] : tensor<4x2x2x1x2xi8> to tensor<3x2x1x1x2xi8>
    return %c8, %extracted_slice_3, %3#1, %extracted_slice_1 : index, tensor<3x2x1x1x2xi8>, tensor<2xf32>, tensor<4x5xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_nwc_min_unsigned"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 3 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
