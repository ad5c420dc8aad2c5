// regionfuzz-fault: version=1
// fault: An input that is also the output of a reduction is replaced by the accumulator.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4178671956
// id: "8235ff35809d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.erase_unnecessary_inputs: FoldDuplicateInputBbArgs"
// function: "FoldDuplicateInputBbArgs"
// source: "EraseUnusedOperandsAndResults.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "argument 0 of 'linalg.generic'"
// firstDifference.expected: "3"
// firstDifference.after: "argument 1 of 'linalg.generic'"
// firstDifference.actual: "2"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldDuplicateInputBbArgs"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic"]
// signature.conditions: ["one value in two places"]
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<[1, 2]> : tensor<2xi32>}, %arg1: tensor<2xi32> {regionfuzz.value = dense<3> : tensor<2xi32>}) -> tensor<2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["reduction", "parallel"]} ins(%arg1, %arg0 : tensor<2xi32>, tensor<2xi32>) outs(%arg1 : tensor<2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.xori %in, %in_0 : i32
      linalg.yield %1 : i32
    } -> tensor<2xi32>
    return %0 : tensor<2xi32>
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3812092795
// id: "1ec05bd36d72"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.erase_unnecessary_inputs: FoldDuplicateInputBbArgs"
// function: "FoldDuplicateInputBbArgs"
// source: "EraseUnusedOperandsAndResults.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "argument 1 of 'linalg.generic'"
// firstDifference.expected: "5"
// firstDifference.after: "argument 1 of 'linalg.generic'"
// firstDifference.actual: "10"
// ops: 26
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldDuplicateInputBbArgs"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","scf.forall","tensor.parallel_insert_slice"]
// signature.conditions: ["one value in two places"]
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
