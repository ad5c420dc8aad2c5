// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1252992976
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<1x2xi16> {regionfuzz.value = dense<[[-32762, -13144]]> : tensor<1x2xi16>}, %arg1: tensor<i16> {regionfuzz.value = dense<13812> : tensor<i16>}, %arg2: tensor<2xi16> {regionfuzz.value = dense<[6, 4]> : tensor<2xi16>}, %arg3: i16 {regionfuzz.value = 30452 : i16}) -> tensor<i16> attributes {regionfuzz.environment = 1 : i64} {
    %reduced = linalg.reduce ins(%arg0 : tensor<1x2xi16>) outs(%arg1 : tensor<i16>) dimensions = [0, 1] 
      (%in: i16, %init: i16) {
        linalg.yield %arg3 : i16
      }
    %reduced_0 = linalg.reduce { arith.muli {overflowFlags = #arith.overflow<none>} } ins(%arg2 : tensor<2xi16>) outs(%reduced : tensor<i16>) dimensions = [0]  {regionfuzz.target}
    return %reduced_0 : tensor<i16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.reduce"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
