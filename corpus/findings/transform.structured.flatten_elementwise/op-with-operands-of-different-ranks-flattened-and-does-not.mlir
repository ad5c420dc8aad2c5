// regionfuzz-fault: version=1
// fault: An op with operands of different ranks is flattened, and does not verify.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4255352643
// id: "84fe20e8885b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.flatten_elementwise"
// function: "getCollapsedOpOperand"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.flatten_elementwise"
// signature.symptom: "expected operand #_ rank _ to match the result rank of indexing_map _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, 0, d2)>
module {
  func.func @f0(%arg0: tensor<2x2x2xi8>, %arg1: tensor<2x2x2xi8>, %arg2: i8) -> tensor<2x2x2xi8> {
    %cst = arith.constant dense<0> : tensor<2x1x2xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg0, %cst : tensor<2x2x2xi8>, tensor<2x2x2xi8>, tensor<2x1x2xi8>) outs(%arg1 : tensor<2x2x2xi8>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i8, %out: i8):
      linalg.yield %arg2 : i8
    } -> tensor<2x2x2xi8>
    return %0 : tensor<2x2x2xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1135614102
// id: "86c9abdb2cf0"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.flatten_elementwise"
// function: "getCollapsedOpOperand"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.flatten_elementwise"
// signature.symptom: "expected reassociation map #_ to have size equal to the expanded rank _, but it is  _."
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<2x2x2x2xi32>) -> tensor<2x2x2x2xi32> {
    %broadcasted = linalg.broadcast ins(%arg0 : tensor<2x2xi32>) outs(%arg1 : tensor<2x2x2x2xi32>) dimensions = [1, 2]  {regionfuzz.target}
    return %broadcasted : tensor<2x2x2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.broadcast"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1226479381
// id: "f75d3d648007"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.flatten_elementwise"
// function: "getCollapsedOpOperand"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.flatten_elementwise"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<2x2xi32>, %arg2: i32, %arg3: tensor<2xi32>) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg3, %arg0 : tensor<2xi32>, tensor<2x2xi32>) outs(%arg1 : tensor<2x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg2 : i32
    } -> tensor<2x2xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3256519436
// id: "8e754ec0288c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.flatten_elementwise"
// function: "getCollapsedOpOperand"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.flatten_elementwise"
// signature.symptom: "rank _ memrefs can only be extended/collapsed with/from ones"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f0(%arg0: memref<2x2xf32>, %arg1: memref<2xf32>, %arg2: f32, %arg3: memref<2x2xf32>) {
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : memref<2x2xf32>, memref<2xf32>) outs(%arg3 : memref<2x2xf32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %arg2 : f32
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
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
