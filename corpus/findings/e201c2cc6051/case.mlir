// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3256519436
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<1xi64>, %arg1: memref<4xindex>, %arg2: tensor<?xi64>, %arg3: index, %arg4: i64, %arg5: vector<1xi64>, %arg6: index) -> tensor<1xi64> {
    %c9223372036854775806_i64 = arith.constant 9223372036854775806 : i64
    %c0 = arith.constant 0 : index
    %c18014398509481983 = arith.constant 18014398509481983 : index
    %0 = vector.multi_reduction <add>, %arg5, %c9223372036854775806_i64 [0] : vector<1xi64> to i64
    %extracted_slice = tensor.extract_slice %arg0[0] [%arg6] [1] : tensor<1xi64> to tensor<?xi64>
    %1 = vector.transfer_read %extracted_slice[%c0], %arg4 : tensor<?xi64>, vector<1xi64>
    %2 = vector.shape_cast %1 : vector<1xi64> to vector<1xi64>
    %3 = vector.outerproduct %2, %0 : vector<1xi64>, i64
    %4 = arith.addi %arg3, %c18014398509481983 overflow<nsw> : index
    %5 = vector.transfer_write %3, %arg2[%c0] {in_bounds = [true]} : vector<1xi64>, tensor<?xi64>
    %cast = tensor.cast %5 : tensor<?xi64> to tensor<1xi64>
    %6 = memref.load %arg1[%c0] : memref<4xindex>
    %7 = arith.addi %6, %4 : index
    memref.store %7, %arg1[%c0] : memref<4xindex>
    return %cast : tensor<1xi64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.split_transfer_full_partial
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
