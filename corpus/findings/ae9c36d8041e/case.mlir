// regionfuzz: version=1 subject=mlir/transform-interpreter seed=544587076
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<1x1x2xi32>, %arg1: index, %arg2: i32, %arg3: index) -> tensor<?x?x?xi32> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[%arg3, 0, %c0] [%c1, %arg3, 2] [2, 1, 1] : tensor<1x1x2xi32> to tensor<?x?x2xi32>
    %padded = tensor.pad %extracted_slice nofold low[0, 0, %arg3] high[1, %arg1, 2] {
    ^bb0(%arg4: index, %arg5: index, %arg6: index):
      tensor.yield %arg2 : i32
    } {regionfuzz.target} : tensor<?x?x2xi32> to tensor<?x?x?xi32>
    return %padded : tensor<?x?x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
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
