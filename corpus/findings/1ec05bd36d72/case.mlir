// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3812092795
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
#map2 = affine_map<(d0) -> (3)>
module {
  func.func @f0(%arg0: tensor<i16> {regionfuzz.value = dense<5> : tensor<i16>}, %arg1: tensor<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}) -> tensor<2xi16> {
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
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.erase_unnecessary_inputs
      } : !transform.any_op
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
