// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func private @opaque0(bf16, i8, f32)
  func.func @f1(%arg0: i32, %arg1: i32, %arg2: vector<2xbf16>, %arg3: tensor<8xbf16>, %arg4: tensor<3x5xbf16>) -> (i8, index, bf16, i8, index, tensor<2xbf16>, tensor<9xbf16>) {
    %c-3_i8 = arith.constant -3 : i8
    %c3_i8 = arith.constant 3 : i8
    %c2_i8 = arith.constant 2 : i8
    %c10_i8 = arith.constant 10 : i8
    %0:6 = scf.while (%arg5 = %c-3_i8, %arg6 = %c10_i8) : (i8, i8) -> (i8, index, bf16, tensor<9xbf16>, i8, index) {
      %c0_2 = arith.constant 0 : index
      %c4 = arith.constant 4 : index
      %c1 = arith.constant 1 : index
      %6:4 = scf.while (%arg7 = %c0_2) : (index) -> (index, bf16, tensor<9xbf16>, i8) {
        %c-1085360435_i32 = arith.constant -1085360435 : i32
        %low, %high = arith.mulsi_extended %arg0, %c-1085360435_i32 : i32
        %c1_i8 = arith.constant 1 : i8
        %c1_i8_3 = arith.constant 1 : i8
        %c3_i8_4 = arith.constant 3 : i8
        %c8388608_i32 = arith.constant 8388608 : i32
        %10:6 = scf.while (%arg8 = %c1_i8, %arg9 = %arg1, %arg10 = %arg1, %arg11 = %c8388608_i32) : (i8, i32, i32, i32) -> (i8, i32, bf16, i32, i32, i32) {
          %21 = arith.cmpi slt, %arg8, %c1_i8_3 : i8
          %cst_5 = arith.constant 1.000000e+00 : bf16
          scf.condition(%21) %arg8, %arg10, %cst_5, %arg9, %arg11, %arg9 : i8, i32, bf16, i32, i32, i32
        } do {
        ^bb0(%arg8: i8, %arg9: i32, %arg10: bf16, %arg11: i32, %arg12: i32, %arg13: i32):
          %c0_5 = arith.constant 0 : index
          %c3 = arith.constant 3 : index
          %c1_6 = arith.constant 1 : index
          %cst_7 = arith.constant dense<[5.000000e+00, 3.000000e+00, 6.000000e+00, 9.000000e+00, 4.000000e+00]> : vector<5xbf16>
          %21 = scf.for unsigned %arg14 = %c0_5 to %c3 step %c1_6 iter_args(%arg15 = %cst_7) -> (vector<5xbf16>) {
            %cst_11 = arith.constant dense<[-2.000000e+00, -4.000000e+00]> : vector<2xbf16>
            %33 = vector.shuffle %arg2, %cst_11 [0, 1, 2, 0, 1] : vector<2xbf16>, vector<2xbf16>
            %34 = arith.addf %arg15, %33 : vector<5xbf16>
            scf.yield %34 : vector<5xbf16>
          }
          %22 = arith.addi %arg8, %c3_i8_4 : i8
          %cst_8 = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00]> : vector<5xf32>
          %23 = arith.extf %21 : vector<5xbf16> to vector<5xf32>
          %24 = arith.mulf %23, %cst_8 : vector<5xf32>
          %25 = vector.reduction <add>, %24 : vector<5xf32> into f32
          %26 = arith.addi %arg13, %arg9 : i32
          %cst_9 = arith.constant 1.000000e+00 : bf16
          %27 = arith.cmpf olt, %arg10, %cst_9 : bf16
          %28 = arith.extsi %27 : i1 to i32
          %29 = arith.addi %26, %28 : i32
          %cst_10 = arith.constant 1.000000e+00 : f32
          %30 = arith.cmpf olt, %25, %cst_10 : f32
          %31 = arith.extui %30 : i1 to i32
          %32 = arith.addi %29, %31 : i32
          scf.yield %22, %32, %arg12, %arg11 : i8, i32, i32, i32
        }
        %11 = arith.addi %arg7, %c1 : index
        %12 = arith.cmpi slt, %11, %c4 : index
        %13 = scf.if %12 -> (tensor<9xbf16>) {
          %c1_5 = arith.constant 1 : index
          %c0_6 = arith.constant 0 : index
          %cst_7 = arith.constant 0.000000e+00 : bf16
          %padded = tensor.pad %arg3 low[%c1_5] high[%c0_6] {
          ^bb0(%arg8: index):
            tensor.yield %cst_7 : bf16
          } {target} : tensor<8xbf16> to tensor<?xbf16>
          %cast = tensor.cast %padded : tensor<?xbf16> to tensor<9xbf16>
          scf.yield %cast : tensor<9xbf16>
        } else {
          %cst_5 = arith.constant dense<0.000000e+00> : tensor<9xbf16>
          scf.yield %cst_5 : tensor<9xbf16>
        }
        %14 = arith.addi %10#5, %10#4 : i32
        %15 = arith.addi %14, %10#3 : i32
        %16 = arith.addi %15, %10#1 : i32
        %17 = arith.addi %16, %high : i32
        %18 = arith.addi %17, %low : i32
        %19 = arith.sitofp %18 : i32 to bf16
        %20 = arith.addf %10#2, %19 : bf16
        scf.condition(%12) %11, %20, %13, %10#0 : index, bf16, tensor<9xbf16>, i8
      } do {
      ^bb0(%arg7: index, %arg8: bf16, %arg9: tensor<9xbf16>, %arg10: i8):
        %cast = tensor.cast %arg4 : tensor<3x5xbf16> to tensor<?x?xbf16>
        %collapsed = tensor.collapse_shape %cast [[0, 1]] : tensor<?x?xbf16> into tensor<?xbf16>
        %cst_3 = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 1.000000e+00, 2.000000e+00]> : tensor<9xf32>
        %cst_4 = arith.constant dense<0.000000e+00> : tensor<f32>
        %10 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"]} ins(%arg9, %cst_3 : tensor<9xbf16>, tensor<9xf32>) outs(%cst_4 : tensor<f32>) {
        ^bb0(%in: bf16, %in_8: f32, %out: f32):
          %13 = arith.extf %in : bf16 to f32
          %14 = arith.mulf %13, %in_8 : f32
          %15 = arith.addf %out, %14 : f32
          linalg.yield %15 : f32
        } -> tensor<f32>
        %extracted = tensor.extract %10[] : tensor<f32>
        %cst_5 = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 1.000000e+00]> : tensor<15xf32>
        %cst_6 = arith.constant dense<0.000000e+00> : tensor<f32>
        %11 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"]} ins(%collapsed, %cst_5 : tensor<?xbf16>, tensor<15xf32>) outs(%cst_6 : tensor<f32>) {
        ^bb0(%in: bf16, %in_8: f32, %out: f32):
          %13 = arith.extf %in : bf16 to f32
          %14 = arith.mulf %13, %in_8 : f32
          %15 = arith.addf %out, %14 : f32
          linalg.yield %15 : f32
        } -> tensor<f32>
        %extracted_7 = tensor.extract %11[] : tensor<f32>
        %12 = arith.addf %extracted, %extracted_7 : f32
        func.call @opaque0(%arg8, %arg10, %12) : (bf16, i8, f32) -> ()
        scf.yield %arg7 : index
      }
      %7 = arith.cmpi slt, %arg5, %c3_i8 : i8
      %8 = arith.sitofp %6#3 : i8 to bf16
      %9 = arith.addf %6#1, %8 : bf16
      scf.condition(%7) %arg5, %6#0, %9, %6#2, %arg6, %6#0 : i8, index, bf16, tensor<9xbf16>, i8, index
    } do {
    ^bb0(%arg5: i8, %arg6: index, %arg7: bf16, %arg8: tensor<9xbf16>, %arg9: i8, %arg10: index):
      %6 = arith.addi %arg5, %c2_i8 : i8
      %c6 = arith.constant 6 : index
      %7 = arith.cmpi ugt, %arg10, %c6 : index
      %8 = scf.if %7 -> (i8) {
        scf.yield %6 : i8
      } else {
        scf.yield %6 : i8
      }
      %cst_2 = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 1.000000e+00, 2.000000e+00]> : tensor<9xf32>
      %cst_3 = arith.constant dense<0.000000e+00> : tensor<f32>
      %9 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"]} ins(%arg8, %cst_2 : tensor<9xbf16>, tensor<9xf32>) outs(%cst_3 : tensor<f32>) {
      ^bb0(%in: bf16, %in_6: f32, %out: f32):
        %18 = arith.extf %in : bf16 to f32
        %19 = arith.mulf %18, %in_6 : f32
        %20 = arith.addf %out, %19 : f32
        linalg.yield %20 : f32
      } -> tensor<f32>
      %extracted = tensor.extract %9[] : tensor<f32>
      %10 = arith.index_cast %arg6 : index to i8
      %11 = arith.addi %arg9, %10 : i8
      %cst_4 = arith.constant 1.000000e+00 : bf16
      %12 = arith.cmpf olt, %arg7, %cst_4 : bf16
      %13 = arith.extsi %12 : i1 to i8
      %14 = arith.addi %11, %13 : i8
      %cst_5 = arith.constant 1.000000e+00 : f32
      %15 = arith.cmpf olt, %extracted, %cst_5 : f32
      %16 = arith.extsi %15 : i1 to i8
      %17 = arith.addi %14, %16 : i8
      scf.yield %8, %17 : i8, i8
    }
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %1 = arith.addi %0#5, %c-9223372036854775808 : index
    %2 = tensor.empty() : tensor<2xbf16>
    %cst = arith.constant 0.000000e+00 : bf16
    %3 = linalg.fill ins(%cst : bf16) outs(%2 : tensor<2xbf16>) -> tensor<2xbf16>
    %c0 = arith.constant 0 : index
    %4 = vector.transfer_write %arg2, %3[%c0] {in_bounds = [true]} : vector<2xbf16>, tensor<2xbf16>
    %c0_0 = arith.constant 0 : index
    %cst_1 = arith.constant dense<8.000000e+00> : vector<2xbf16>
    %5 = vector.transfer_write %cst_1, %4[%c0_0] {in_bounds = [true]} : vector<2xbf16>, tensor<2xbf16>
    return %0#0, %0#1, %0#2, %0#4, %1, %5, %0#3 : i8, index, bf16, i8, index, tensor<2xbf16>, tensor<9xbf16>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
      %2 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %2 {
      } : !transform.any_op
      transform.yield 
    }
  }
}
