// regionfuzz-fault: version=1
// fault: Dropping a unit dimension of an empty tensor takes a slice that the verifier finds out of bounds.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1956466645
// id: "73234a2f9cad"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices: DropPadUnitDims"
// function: "mlir::linalg::ControlDropUnitDims::collapseValue"
// source: "DropUnitDims.cpp (MLIRLinalgTransforms)"
// ops: 10
// unusual: "it has a size of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "DropPadUnitDims"
// signature.symptom: "offset _ is out-of-bounds: _ >= _"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: i16, %arg1: tensor<1x0xi16>) -> tensor<1x2xi16> {
    %padded = tensor.pad %arg1 low[0, 0] high[0, 2] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg0 : i16
    } : tensor<1x0xi16> to tensor<1x2xi16>
    return %padded : tensor<1x2xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1859047205
// id: "46055db27449"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices: DropUnitDims"
// function: "mlir::linalg::ControlDropUnitDims::collapseValue"
// source: "DropUnitDims.cpp (MLIRLinalgTransforms)"
// ops: 10
// unusual: "it has a size of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "DropUnitDims"
// signature.symptom: "offset _ is out-of-bounds: _ >= _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: tensor<1xf64>, %arg1: tensor<1xf64>, %arg2: f64, %arg3: tensor<1x0xf64>) -> tensor<1xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg3, %arg0 : tensor<1x0xf64>, tensor<1xf64>) outs(%arg1 : tensor<1xf64>) {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      linalg.yield %arg2 : f64
    } -> tensor<1xf64>
    return %0 : tensor<1xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices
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
