// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
#map2 = affine_map<(d0) -> (3)>
module {
  func.func @f0(%arg0: tensor<i16>, %arg1: tensor<2xi16>) -> tensor<2xi16> {
    %0 = scf.forall (%arg2) in (2) shared_outs(%arg3 = %arg1) -> (tensor<2xi16>) {
      %1 = scf.forall (%arg4) in (2) shared_outs(%arg5 = %arg1) -> (tensor<2xi16>) {
        %cst_1 = arith.constant dense<0> : tensor<5xi16>
        %3 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map1], iterator_types = ["reduction"]} ins(%arg1, %arg0, %cst_1 : tensor<2xi16>, tensor<i16>, tensor<5xi16>) outs(%arg0 : tensor<i16>) {
        ^bb0(%in: i16, %in_4: i16, %in_5: i16, %out: i16):
          %4 = arith.addi %out, %in_4 : i16
          linalg.yield %4 : i16
        } -> tensor<i16>
        %extracted_2 = tensor.extract %3[] : tensor<i16>
        %from_elements_3 = tensor.from_elements %extracted_2 : tensor<1xi16>
        scf.forall.in_parallel {
          tensor.parallel_insert_slice %from_elements_3 into %arg5[%arg4] [1] [1] : tensor<1xi16> into tensor<2xi16>
        }
      }
      %cst = arith.constant dense<0> : tensor<2xi16>
      %cst_0 = arith.constant dense<0> : tensor<i16>
      %2 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"]} ins(%1, %cst : tensor<2xi16>, tensor<2xi16>) outs(%cst_0 : tensor<i16>) {
      ^bb0(%in: i16, %in_1: i16, %out: i16):
        linalg.yield %in : i16
      } -> tensor<i16>
      %extracted = tensor.extract %2[] : tensor<i16>
      %from_elements = tensor.from_elements %extracted : tensor<1xi16>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %from_elements into %arg3[%arg2] [1] [1] : tensor<1xi16> into tensor<2xi16>
      }
    }
    return %0 : tensor<2xi16>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.erase_unnecessary_inputs
      } : !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<5> : tensor<i16>
    %cst_0 = arith.constant dense<0> : tensor<2xi16>
    %0 = call @f0(%cst, %cst_0) : (tensor<i16>, tensor<2xi16>) -> tensor<2xi16>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2xi16>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %0[%arg0] : tensor<2xi16>
      vector.print %extracted : i16
    }
    return
  }
}

// CHECK: 15
// CHECK: {{.+}}
