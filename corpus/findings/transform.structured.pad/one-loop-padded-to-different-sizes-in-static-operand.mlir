// regionfuzz-fault: version=1
// fault: One loop is padded to different sizes in a static operand and in a dynamic one.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3509363987
// id: "601a04523763"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad"
// function: "mlir::linalg::rewriteAsPaddedOp"
// source: "Padding.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d1)>], iterator_types = [\"reduction\", `"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d1)>], iterator_types = [\"reduction\", `"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f0(%arg0: tensor<1xi64> {regionfuzz.value = dense<6> : tensor<1xi64>}, %arg1: i64 {regionfuzz.value = 1 : i64}, %arg2: tensor<?xi64> {regionfuzz.value = dense<4> : tensor<1xi64>}) -> tensor<1xi64> {
    %cst = arith.constant dense<8> : tensor<1xi64>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["reduction", "parallel"]} ins(%arg2, %arg0 : tensor<?xi64>, tensor<1xi64>) outs(%cst : tensor<1xi64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i64, %in_0: i64, %out: i64):
      linalg.yield %arg1 : i64
    } -> tensor<1xi64>
    return %0 : tensor<1xi64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [2] {copy_back_op = "linalg.copy", padding_dimensions = [1], padding_values = [0, 0, 0]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3526275205
// id: "756c15bcf807"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad"
// function: "mlir::linalg::rewriteAsPaddedOp"
// source: "Padding.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterato`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterato`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.generic","tensor.cast"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x1xi8> {regionfuzz.value = dense<1> : tensor<2x1xi8>}, %arg1: i8 {regionfuzz.value = 7 : i8}, %arg2: tensor<2x?xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}) {
    %cst = arith.constant dense<5> : tensor<1x2xi8>
    %cast = tensor.cast %arg0 : tensor<2x1xi8> to tensor<2x?xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %cst : tensor<2x?xi8>, tensor<1x2xi8>) outs(%cast : tensor<2x?xi8>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg1 : i8
    } -> tensor<2x?xi8>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [1, 2] {padding_dimensions = [0, 1], padding_values = [0 : i8, 0 : i8, 0 : i8]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=667423276
// id: "179567f5a11c"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad"
// signature.symptom: "Segmentation fault"
// signature.context: ["a structured op","arith.subi"]
// signature.conditions: ["a dynamic size"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f0(%arg0: tensor<?x?x2xi8>, %arg1: i8, %arg2: tensor<?x?x2xi8>) -> tensor<i8> {
    %0 = arith.subi %arg0, %arg2 : tensor<?x?x2xi8>
    %cst = arith.constant dense<0> : tensor<2xi8>
    %cst_0 = arith.constant dense<0> : tensor<i8>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "reduction", "reduction"]} ins(%0, %cst : tensor<?x?x2xi8>, tensor<2xi8>) outs(%cst_0 : tensor<i8>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_1: i8, %out: i8):
      linalg.yield %arg1 : i8
    } -> tensor<i8>
    return %1 : tensor<i8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 {copy_back_op = "none", nofold_flags = [1, 1, 1], padding_dimensions = [1], padding_values = [0 : i8, 0 : i8, 0 : i8]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
