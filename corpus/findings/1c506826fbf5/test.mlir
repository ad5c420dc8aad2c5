// RUN: mlir-opt '--pass-pipeline=builtin.module(linalg-specialize-generic-ops)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d5, d3 * 2 + d6 * 2, d4 + d7)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d2, d1, d5, d6, d7)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: tensor<2x3x1x1x3xi16>, %arg1: tensor<1x3x2x2x2xi32>, %arg2: tensor<1x3x?x3x6xi16>) -> tensor<1x3x2x2x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg2, %arg0 : tensor<1x3x?x3x6xi16>, tensor<2x3x1x1x3xi16>) outs(%arg1 : tensor<1x3x2x2x2xi32>) {
    ^bb0(%in: i16, %in_0: i16, %out: i32):
      %1 = arith.extui %in : i16 to i32
      %2 = arith.extsi %in_0 : i16 to i32
      %3 = arith.muli %1, %2 : i32
      %4 = arith.addi %out, %3 : i32
      linalg.yield %4 : i32
    } -> tensor<1x3x2x2x2xi32>
    return %0 : tensor<1x3x2x2x2xi32>
  }
  func.func @main() {
    %cst = arith.constant dense<[[[[[1, -32768, 8]]], [[[23022, -2, 32767]]], [[[2, 8, -9796]]]], [[[[-17344, -2, -1]]], [[[12688, 2, 20988]]], [[[-32768, -32768, 1]]]]]> : tensor<2x3x1x1x3xi16>
    %cst_0 = arith.constant dense<[[[[[5, 257], [-2147483648, 1456041228]], [[-255199594, -2114664311], [-1359941000, 8]]], [[[127, 128], [9, 127]], [[-2147483648, 6], [5, -2147483647]]], [[[5, 2], [-1907636731, 2]], [[1, 1], [-2147483642, -2147483648]]]]]> : tensor<1x3x2x2x2xi32>
    %cst_1 = arith.constant dense<[[[[[5, -15746, 6703, -32768, 32767, -23050], [-2, -2, -1, -17356, 255, -32768], [256, -32768, 32767, -32767, 17162, -17382]]], [[[-2, 1, 30214, 31377, -10241, 129], [4, 1, 17989, 127, -32767, 129], [6, 6407, 5, 2, 14068, 18742]]], [[[-27843, -32767, -32768, 0, -32762, 7], [-32768, 7373, -13775, -32768, 8, -19167], [21243, 2358, -1, 1, -32768, -12237]]]]]> : tensor<1x3x1x3x6xi16>
    %cast = tensor.cast %cst_1 : tensor<1x3x1x3x6xi16> to tensor<1x3x?x3x6xi16>
    %0 = call @f0(%cst, %cst_0, %cast) : (tensor<2x3x1x1x3xi16>, tensor<1x3x2x2x2xi32>, tensor<1x3x?x3x6xi16>) -> tensor<1x3x2x2x2xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<1x3x2x2x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<1x3x2x2x2xi32>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_3 = tensor.dim %0, %c2 : tensor<1x3x2x2x2xi32>
        scf.for %arg2 = %c0 to %dim_3 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_4 = tensor.dim %0, %c3 : tensor<1x3x2x2x2xi32>
          scf.for %arg3 = %c0 to %dim_4 step %c1 {
            %c4 = arith.constant 4 : index
            %dim_5 = tensor.dim %0, %c4 : tensor<1x3x2x2x2xi32>
            scf.for %arg4 = %c0 to %dim_5 step %c1 {
              %extracted = tensor.extract %0[%arg0, %arg1, %arg2, %arg3, %arg4] : tensor<1x3x2x2x2xi32>
              vector.print %extracted : i32
            }
          }
        }
      }
    }
    return
  }
}

// CHECK: -1631465086
// CHECK: -219331713
// CHECK: 1074004216
// CHECK: 382627092
// CHECK: -255392597
// CHECK: 1316699051
// CHECK: -1364479367
// CHECK: -568426487
// CHECK: -1796221285
// CHECK: 1028092881
// CHECK: 289162
// CHECK: 147567605
// CHECK: -681856822
// CHECK: 658613598
// CHECK: 193887
// CHECK: -2066149645
// CHECK: -320657785
// CHECK: 327684
// CHECK: 1745411055
// CHECK: 519202
// CHECK: 1986101249
// CHECK: 2147450881
// CHECK: 1374191621
// CHECK: -77234175
