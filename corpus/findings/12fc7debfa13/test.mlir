// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d4, d2 + d5, d3 + d6 * 2)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d1, d4, d5, d6)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<1x?x2x1xi64>, %arg1: tensor<?x?x1x2xi32>, %arg2: tensor<?x1x2x5xi32>) -> tensor<1x?x2x1xi64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg2, %arg1 : tensor<?x1x2x5xi32>, tensor<?x?x1x2xi32>) outs(%arg0 : tensor<1x?x2x1xi64>) attrs =  {target} {
    ^bb0(%in: i32, %in_0: i32, %out: i64):
      %1 = arith.extui %in : i32 to i64
      %2 = arith.extsi %in_0 : i32 to i64
      %3 = arith.muli %1, %2 : i64
      %4 = arith.addi %out, %3 : i64
      linalg.yield %4 : i64
    } -> tensor<1x?x2x1xi64>
    return %0 : tensor<1x?x2x1xi64>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<1x4x2x1xi64>
    %cast = tensor.cast %cst : tensor<1x4x2x1xi64> to tensor<1x?x2x1xi64>
    %cst_0 = arith.constant dense<[[[[1, 2]]], [[[3, 4]]], [[[5, 6]]], [[[7, 8]]]]> : tensor<4x1x1x2xi32>
    %cast_1 = tensor.cast %cst_0 : tensor<4x1x1x2xi32> to tensor<?x?x1x2xi32>
    %cst_2 = arith.constant dense<[[[[128, 0, -2, 2147483647, 2], [256, 630981516, 235904925, 1, -2147483648]]]]> : tensor<1x1x2x5xi32>
    %cast_3 = tensor.cast %cst_2 : tensor<1x1x2x5xi32> to tensor<?x1x2x5xi32>
    %0 = call @f0(%cast, %cast_1, %cast_3) : (tensor<1x?x2x1xi64>, tensor<?x?x1x2xi32>, tensor<?x1x2x5xi32>) -> tensor<1x?x2x1xi64>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<1x?x2x1xi64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_4 = tensor.dim %0, %c1 : tensor<1x?x2x1xi64>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_5 = tensor.dim %0, %c2 : tensor<1x?x2x1xi64>
        scf.for %arg2 = %c0 to %dim_5 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_6 = tensor.dim %0, %c3 : tensor<1x?x2x1xi64>
          scf.for %arg3 = %c0 to %dim_6 step %c1 {
            %extracted = tensor.extract %0[%arg0, %arg1, %arg2, %arg3] : tensor<1x?x2x1xi64>
            vector.print %extracted : i64
          }
        }
      }
    }
    return
  }
}

// CHECK: 8589934716
// CHECK: 471810106
// CHECK: 17179869560
// CHECK: 943620468
// CHECK: 25769804404
// CHECK: 1415430830
// CHECK: 34359739248
// CHECK: 1887241192
