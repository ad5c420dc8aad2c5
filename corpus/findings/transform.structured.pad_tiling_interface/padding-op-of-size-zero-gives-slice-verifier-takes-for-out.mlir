// regionfuzz-fault: version=1
// fault: Padding an op of size zero gives a slice that the verifier takes for out of bounds.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2724802752
// id: "1431064d8f48"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad_tiling_interface"
// function: "mlir::linalg::rewriteAsPaddedOp"
// source: "PadTilingInterface.cpp (MLIRLinalgTransforms)"
// ops: 13
// unusual: "it has a size of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad_tiling_interface"
// signature.symptom: "offset _ is out-of-bounds: _ >= _"
// signature.context: ["a structured op","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f5(%arg0: i32, %arg1: tensor<0xi32>) -> tensor<0xi32> {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<2xi8>
    %extracted_slice = tensor.extract_slice %cst[%c2] [%c0] [2] : tensor<2xi8> to tensor<?xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%extracted_slice, %extracted_slice : tensor<?xi8>, tensor<?xi8>) outs(%arg1 : tensor<0xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %out: i32):
      linalg.yield %arg0 : i32
    } -> tensor<0xi32>
    return %0 : tensor<0xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad = transform.structured.pad_tiling_interface %0 to {padding_values = [0 : i8, 0 : i8, 0 : i32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=294595410
// id: "63ed14f2f669"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad_tiling_interface"
// function: "mlir::linalg::rewriteAsPaddedOp"
// source: "PadTilingInterface.cpp (MLIRLinalgTransforms)"
// ops: 10
// unusual: "it has a size of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad_tiling_interface"
// signature.symptom: "offset _ is out-of-bounds: _ >= _"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<0xf64>) {
    %cst = arith.constant 0.000000e+00 : f64
    %0 = linalg.fill {regionfuzz.target} ins(%cst : f64) outs(%arg0 : tensor<0xf64>) -> tensor<0xf64>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.fill"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad = transform.structured.pad_tiling_interface %0 to {padding_values = [0.000000e+00, 0.000000e+00]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
