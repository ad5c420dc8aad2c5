// regionfuzz-fault: version=1
// fault: Vectorizing a body that holds a loop creates ops and then fails.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2070982179
// id: "9edbf74eb052"
// kind: "pattern-contract"
// property: "pattern-contract"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.vectorize_children_and_apply_patterns: VectorizationPattern"
// function: "mlir::linalg::vectorize"
// source: "Vectorization.cpp (MLIRLinalgTransforms)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "VectorizationPattern"
// signature.symptom: "a pattern fails after a change"
// signature.context: ["a nested region","a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f1(%arg0: tensor<1x2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>, %arg3: i32, %arg4: i32) -> tensor<2xi32> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["reduction", "parallel"]} ins(%arg0 : tensor<1x2xi32>) outs(%arg1, %arg2 : tensor<2xi32>, tensor<2xi32>) {
    ^bb0(%in: i32, %out: i32, %out_0: i32):
      %c0 = arith.constant 0 : index
      %c0_1 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      scf.for %arg5 = %c0 to %c0_1 step %c1 {
      }
      %1 = arith.minsi %arg4, %out : i32
      %2 = arith.addi %out_0, %arg3 : i32
      linalg.yield %1, %2 : i32, i32
    } -> (tensor<2xi32>, tensor<2xi32>)
    return %0#0 : tensor<2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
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
