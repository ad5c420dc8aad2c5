// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize{top-down=false max-num-rewrites=3})' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> ()>
module {
  func.func @f0(%arg0: tensor<2x2xi8>, %arg1: i8, %arg2: i32, %arg3: tensor<?x?xi8>, %arg4: tensor<?x?xi8>, %arg5: index, %arg6: index, %arg7: index, %arg8: index, %arg9: index, %arg10: i1, %arg11: i8, %arg12: i8, %arg13: i8) -> i32 {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %transposed = linalg.transpose ins(%arg4 : tensor<?x?xi8>) outs(%arg3 : tensor<?x?xi8>) permutation = [1, 0] 
    %cast = tensor.cast %arg0 : tensor<2x2xi8> to tensor<?x?xi8>
    %transposed_0 = linalg.transpose ins(%transposed : tensor<?x?xi8>) outs(%cast : tensor<?x?xi8>) permutation = [1, 0] 
    %dim = tensor.dim %transposed_0, %c1 : tensor<?x?xi8>
    %0 = tensor.empty(%c2, %dim) : tensor<?x?xi8>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%transposed_0 : tensor<?x?xi8>) outs(%0 : tensor<?x?xi8>) {
    ^bb0(%in: i8, %out: i8):
      linalg.yield %arg13 : i8
    } -> tensor<?x?xi8>
    %2 = tensor.empty(%arg5, %arg6) : tensor<?x?xi8>
    %3 = linalg.fill ins(%arg1 : i8) outs(%2 : tensor<?x?xi8>) -> tensor<?x?xi8>
    %mapped = linalg.map ins(%1 : tensor<?x?xi8>) outs(%3 : tensor<?x?xi8>)
      (%in: i8, %init: i8) {
        linalg.yield %arg11 : i8
      }
    %4 = scf.if %arg10 -> (i32) {
      scf.yield %arg2 : i32
    } else {
      %5 = tensor.empty(%arg9, %arg8, %arg6, %arg7) : tensor<?x?x?x?xi8>
      %broadcasted = linalg.broadcast ins(%mapped : tensor<?x?xi8>) outs(%5 : tensor<?x?x?x?xi8>) dimensions = [2, 3] 
      %cst = arith.constant dense<0> : tensor<2x2x2x2xi8>
      %cst_1 = arith.constant dense<0> : tensor<i8>
      %6 = linalg.generic {indexing_maps = [#map1, #map1, #map2], iterator_types = ["reduction", "reduction", "reduction", "reduction"]} ins(%broadcasted, %cst : tensor<?x?x?x?xi8>, tensor<2x2x2x2xi8>) outs(%cst_1 : tensor<i8>) {
      ^bb0(%in: i8, %in_2: i8, %out: i8):
        linalg.yield %arg12 : i8
      } -> tensor<i8>
      %extracted = tensor.extract %6[] : tensor<i8>
      %7 = arith.extsi %extracted : i8 to i32
      scf.yield %7 : i32
    }
    return %4 : i32
  }
}
