// regionfuzz-fault: version=1
// fault: A negative size becomes static in the slice of a tile, and fails to verify.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3392463776
// id: "baf4e3076a4d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.scalarize"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.scalarize"
// signature.symptom: "expected sizes to be non-negative, but got _"
// signature.context: ["a structured op","tensor.extract_slice"]
// signature.conditions: ["a negative number"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x?x?x?xi8>, %arg1: index, %arg2: index, %arg3: i8, %arg4: tensor<?x?xi8>) {
    %c-1 = arith.constant -1 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : tensor<2x2x2x1xi8>
    %extracted_slice = tensor.extract_slice %cst[0, 0, 0, 0] [%c-1, %arg1, %c1, %arg2] [1, 1, 1, 1] : tensor<2x2x2x1xi8> to tensor<?x?x?x?xi8>
    %0 = linalg.pooling_nhwc_max_unsigned {dilations = dense<1> : tensor<2xi64>, regionfuzz.target, strides = dense<1> : tensor<2xi64>} ins(%extracted_slice, %arg4 : tensor<?x?x?x?xi8>, tensor<?x?xi8>) outs(%arg0 : tensor<?x?x?x?xi8>) -> tensor<?x?x?x?xi8>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_nhwc_max_unsigned"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.scalarize %0 : (!transform.any_op) -> !transform.any_op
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
