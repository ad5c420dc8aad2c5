// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1408810417
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i8, %arg1: index) -> (i8, tensor<5x1x4x2x1xi8>, tensor<?x?x?xi8>) {
    %c10_i8 = arith.constant 10 : i8
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = arith.minsi %arg1, %c1 : index
    %1 = arith.maxsi %0, %c1 : index
    %2 = arith.minsi %arg1, %c0 : index
    %3 = arith.maxsi %2, %c0 : index
    %c15_i8 = arith.constant 15 : i8
    %4 = arith.addi %c10_i8, %arg0 : i8
    %cst = arith.constant dense<[[[2], [0], [-4], [2]], [[-2], [-4], [-3], [8]]]> : tensor<2x4x1xi8>
    %cast = tensor.cast %cst : tensor<2x4x1xi8> to tensor<?x?x1xi8>
    %padded = tensor.pad %cast low[2, %c0, %1] high[%c1, %c0, %3] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index):
      %5 = arith.index_castui %arg2 : index to i8
      %6 = arith.index_castui %arg4 : index to i8
      %7 = arith.subi %5, %6 : i8
      %8 = arith.index_cast %arg3 : index to i8
      %9 = arith.subi %7, %8 : i8
      %10 = arith.addi %9, %c15_i8 : i8
      tensor.yield %10 : i8
    } : tensor<?x?x1xi8> to tensor<5x4x2xi8>
    %padded_0 = tensor.pad %padded low[%3, %c0, %3] high[%c0, %c1, %1] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index):
      tensor.yield %4 : i8
    } {regionfuzz.target} : tensor<5x4x2xi8> to tensor<?x?x?xi8>
    %expanded = tensor.expand_shape %padded [[0, 1], [2], [3, 4]] output_shape [5, 1, 4, 2, 1] : tensor<5x4x2xi8> into tensor<5x1x4x2x1xi8>
    return %4, %expanded, %padded_0 : i8, tensor<5x1x4x2x1xi8>, tensor<?x?x?xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %allocated_buffer, %new_ops = transform.structured.bufferize_to_allocation %0 {bufferize_destination_only, memcpy_op = "linalg.copy"} : !transform.any_op
      %1 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %1 {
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
