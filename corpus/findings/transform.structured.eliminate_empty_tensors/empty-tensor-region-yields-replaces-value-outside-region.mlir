// regionfuzz-fault: version=1
// fault: An empty tensor that a region yields replaces a value outside that region.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=529945690
// id: "96292f5ed1be"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.eliminate_empty_tensors"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.eliminate_empty_tensors"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["a nested region","a structured op","tensor.empty"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>, %arg3: i1, %arg4: i32) -> tensor<2xi32> {
    %0 = scf.if %arg3 -> (tensor<2xi32>) {
      %2 = tensor.empty() : tensor<2xi32>
      scf.yield %2 : tensor<2xi32>
    } else {
      scf.yield %arg0 : tensor<2xi32>
    }
    %1 = linalg.elementwise kind=#linalg.elementwise_kind<mul> ins(%0, %arg1 : tensor<2xi32>, tensor<2xi32>) outs(%arg2 : tensor<2xi32>) -> tensor<2xi32>
    return %1 : tensor<2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.structured.eliminate_empty_tensors %arg0 : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2933910994
// id: "dad53546241a"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.bufferization.eliminate_empty_tensors"
// function: "mlir::bufferization::buildSubsetExtraction"
// source: "EmptyTensorElimination.cpp (MLIRBufferizationTransforms)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.bufferization.eliminate_empty_tensors"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["a nested region","tensor.cast","tensor.empty","tensor.insert_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index) -> tensor<2x1x2xi32> {
    %c0 = arith.constant 0 : index
    %0 = scf.execute_region -> tensor<2x1x2xi32> {
      %1 = tensor.empty(%arg1) : tensor<2x1x?xi32>
      %cast = tensor.cast %1 : tensor<2x1x?xi32> to tensor<2x1x2xi32>
      scf.yield %cast : tensor<2x1x2xi32>
    }
    %inserted_slice = tensor.insert_slice %0 into %0[%c0, %c0, %arg0] [2, 1, 2] [1, 1, 1] : tensor<2x1x2xi32> into tensor<2x1x2xi32>
    return %inserted_slice : tensor<2x1x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.bufferization.eliminate_empty_tensors %arg0 : !transform.any_op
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
