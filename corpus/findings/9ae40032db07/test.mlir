// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

#map = affine_map<() -> ()>
module {
  func.func @f0(%arg0: tensor<i32>, %arg1: memref<2xi8>, %arg2: tensor<1xi32>, %arg3: i8, %arg4: tensor<1xi32>, %arg5: tensor<i32>, %arg6: tensor<i32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %0 = scf.for %arg7 = %c0 to %c1_0 step %c1 iter_args(%arg8 = %arg2) -> (tensor<1xi32>) {
      %1 = scf.forall (%arg9) in (1) shared_outs(%arg10 = %arg4) -> (tensor<1xi32>) {
        %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = []} ins(%arg0 : tensor<i32>) outs(%arg5 : tensor<i32>) {
        ^bb0(%in: i32, %out: i32):
          %extracted = tensor.extract %arg6[] : tensor<i32>
          %3 = arith.minui %in, %extracted : i32
          linalg.yield %3 : i32
        } -> tensor<i32>
        scf.forall.in_parallel {
          tensor.parallel_insert_slice %2 into %arg10[%arg9] [1] [1] : tensor<i32> into tensor<1xi32>
        }
      }
      memref.store %arg3, %arg1[%c0] : memref<2xi8>
      scf.yield %1 : tensor<1xi32>
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 {vectorize_nd_extract} : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}
