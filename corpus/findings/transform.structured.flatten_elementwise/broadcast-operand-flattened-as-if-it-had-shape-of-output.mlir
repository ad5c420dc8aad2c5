// regionfuzz-fault: version=1
// fault: A broadcast operand is flattened as if it had the shape of the output.
// upstream: 207005 210738

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3354989107
// id: "946b2d9bb6d9"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.flatten_elementwise"
// function: "mlir::linalg::collapseOpIterationDims"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"pa`"
// firstDifference.expected: "2 in element 1"
// firstDifference.after: "`%expanded = tensor.expand_shape %0#0 [[0, 1]] output_shape [2, 2] : tensor<4xi32> into tensor<2x2xi32>`"
// firstDifference.actual: "1 in element 1"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.flatten_elementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg2: tensor<2xi32> {regionfuzz.value = dense<[1, 2]> : tensor<2xi32>}, %arg3: i32 {regionfuzz.value = 6 : i32}) -> tensor<2x2xi32> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg2 : tensor<2xi32>) outs(%arg1, %arg0 : tensor<2x2xi32>, tensor<2x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %out: i32, %out_0: i32):
      linalg.yield %in, %arg3 : i32, i32
    } -> (tensor<2x2xi32>, tensor<2x2xi32>)
    return %0#0 : tensor<2x2xi32>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3420461567
// id: "f830330c0dce"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.flatten_elementwise"
// function: "mlir::linalg::collapseOpIterationDims"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"para`"
// firstDifference.expected: "2 in element 1"
// firstDifference.after: "`%expanded = tensor.expand_shape %0 [[0, 1]] output_shape [2, 2] : tensor<4xi8> into tensor<2x2xi8>`"
// firstDifference.actual: "1 in element 1"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.flatten_elementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2xi8> {regionfuzz.value = dense<[1, 2]> : tensor<2xi8>}, %arg1: tensor<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}) -> tensor<2x2xi8> {
    %cst = arith.constant dense<2> : tensor<2x2xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0, %cst : tensor<2xi8>, tensor<2x2xi8>) outs(%arg1 : tensor<2x2xi8>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %in : i8
    } -> tensor<2x2xi8>
    return %0 : tensor<2x2xi8>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4185991517
// id: "f88a22bba88a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.flatten_elementwise"
// function: "mlir::linalg::collapseOpIterationDims"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%broadcasted = linalg.broadcast ins(%arg1 : tensor<2x2x2xi16>) outs(%arg0 : tensor<2x2x2x2xi16>) dimensions = [0]  {regionfuzz.target}`"
// firstDifference.expected: "2 in element 1"
// firstDifference.after: "`%expanded = tensor.expand_shape %broadcasted [[0, 1, 2, 3]] output_shape [2, 2, 2, 2] : tensor<16xi16> into tensor<2x2x2x2xi16>`"
// firstDifference.actual: "1 in element 1"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.flatten_elementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.broadcast"]
module {
  func.func @f0(%arg0: tensor<2x2x2x2xi16> {regionfuzz.value = dense<0> : tensor<2x2x2x2xi16>}, %arg1: tensor<2x2x2xi16> {regionfuzz.value = dense<[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]> : tensor<2x2x2xi16>}) -> tensor<2x2x2x2xi16> {
    %broadcasted = linalg.broadcast ins(%arg1 : tensor<2x2x2xi16>) outs(%arg0 : tensor<2x2x2x2xi16>) dimensions = [0]  {regionfuzz.target}
    return %broadcasted : tensor<2x2x2x2xi16>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4248424741
// id: "f2c95bab3940"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.flatten_elementwise"
// function: "mlir::linalg::collapseOpIterationDims"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"para`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%arg3, %`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.flatten_elementwise"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<1x2xi16> {regionfuzz.value = dense<0> : tensor<1x2xi16>}, %arg1: i16 {regionfuzz.value = 3 : i16}, %arg2: tensor<?x?xi16> {regionfuzz.value = dense<0> : tensor<1x2xi16>}, %arg3: tensor<?xi16> {regionfuzz.value = dense<7> : tensor<1xi16>}) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg3, %arg2 : tensor<?xi16>, tensor<?x?xi16>) outs(%arg0 : tensor<1x2xi16>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i16, %in_0: i16, %out: i16):
      linalg.yield %arg1 : i16
    } -> tensor<1x2xi16>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3686940844
// id: "827c5b22f3b2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.flatten_elementwise"
// function: "mlir::linalg::collapseOpIterationDims"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%broadcasted = linalg.broadcast ins(%arg0 : tensor<2xi16>) outs(%arg1 : tensor<?x2xi16>) dimensions = [0]  {regionfuzz.target}`"
// firstDifference.expected: "2 in element 1"
// firstDifference.after: "`%expanded = tensor.expand_shape %broadcasted [[0, 1]] output_shape [%dim, 2] : tensor<?xi16> into tensor<?x2xi16>`"
// firstDifference.actual: "1 in element 1"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.flatten_elementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.broadcast"]
module {
  func.func @f0(%arg0: tensor<2xi16> {regionfuzz.value = dense<[1, 2]> : tensor<2xi16>}, %arg1: tensor<?x2xi16> {regionfuzz.value = dense<0> : tensor<5x2xi16>}) -> tensor<?x2xi16> {
    %broadcasted = linalg.broadcast ins(%arg0 : tensor<2xi16>) outs(%arg1 : tensor<?x2xi16>) dimensions = [0]  {regionfuzz.target}
    return %broadcasted : tensor<?x2xi16>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2162581669
// id: "64497375ccef"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.flatten_elementwise"
// function: "mlir::linalg::collapseOpIterationDims"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) ->`"
// firstDifference.expected: "-47080412 in element 1"
// firstDifference.after: "`%expanded = tensor.expand_shape %0#0 [[0, 1]] output_shape [2, 2] : tensor<4xi32> into tensor<2x2xi32>`"
// firstDifference.actual: "-1969265468 in element 1"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.flatten_elementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic"]
// signature.conditions: ["a large number"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: tensor<2xi32> {regionfuzz.value = dense<[-1969265468, -47080412]> : tensor<2xi32>}, %arg2: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg3: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg4: i32 {regionfuzz.value = 1 : i32}) -> tensor<2x2xi32> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2x2xi32>, tensor<2xi32>) outs(%arg2, %arg3 : tensor<2x2xi32>, tensor<2x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32, %out_1: i32):
      linalg.yield %in_0, %arg4 : i32, i32
    } -> (tensor<2x2xi32>, tensor<2x2xi32>)
    return %0#0 : tensor<2x2xi32>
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
