// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<1x2x2x2xi32>, %arg1: tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg1 : tensor<1x2x2x2xi32>) outs(%arg0 : tensor<1x2x2x2xi32>) attrs =  {target} {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %out : i32
    } -> tensor<1x2x2x2xi32>
    return %0 : tensor<1x2x2x2xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 0, 1, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [0, 3, 2, 1] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<[[[[677127413, 3], [335296304, -1]], [[1, 1667450695], [-1, 8]]]]> : tensor<1x2x2x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<1x2x2x2xi32>
    %0 = call @f0(%cst, %cst_0) : (tensor<1x2x2x2xi32>, tensor<1x2x2x2xi32>) -> tensor<1x2x2x2xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<1x2x2x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_1 = tensor.dim %0, %c1 : tensor<1x2x2x2xi32>
      scf.for %arg1 = %c0 to %dim_1 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_2 = tensor.dim %0, %c2 : tensor<1x2x2x2xi32>
        scf.for %arg2 = %c0 to %dim_2 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_3 = tensor.dim %0, %c3 : tensor<1x2x2x2xi32>
          scf.for %arg3 = %c0 to %dim_3 step %c1 {
            %extracted = tensor.extract %0[%arg0, %arg1, %arg2, %arg3] : tensor<1x2x2x2xi32>
            vector.print %extracted : i32
          }
        }
      }
    }
    return
  }
}

// CHECK: 677127413
// CHECK: 3
// CHECK: 335296304
// CHECK: -1
// CHECK: 1
// CHECK: 1667450695
// CHECK: -1
// CHECK: 8

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: element 1 of result 0 is 1, not 3
