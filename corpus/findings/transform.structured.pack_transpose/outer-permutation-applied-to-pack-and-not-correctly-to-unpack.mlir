// regionfuzz-fault: version=1
// fault: The outer permutation is applied to the pack, and not correctly to the unpack of the same operand.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1128482879
// id: "77397ab0137c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "expected _ for the packed domain value, got _"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x2x2xi16>, %arg1: tensor<2x2x2x2xi16>) -> tensor<2x2x2x2xi16> {
    %0 = linalg.copy {regionfuzz.target} ins(%arg0 : tensor<2x2x2x2xi16>) outs(%arg1 : tensor<2x2x2x2xi16>) -> tensor<2x2x2x2xi16>
    return %0 : tensor<2x2x2x2xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.copy"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [2, 0, 0, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [3, 1, 2, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=415422050
// id: "29bc60778a96"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.copy {regionfuzz.target} ins(%arg0 : tensor<8x4xi8>) outs(%arg1 : tensor<8x4xi8>) -> tensor<8x4xi8>`"
// firstDifference.expected: "3 in element 2"
// firstDifference.after: "`%unpack = linalg.unpack %3 inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %arg1 : tensor<2x2x4x2xi8> -> tensor<8x4xi8>`"
// firstDifference.actual: "17 in element 2"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.copy"]
module {
  func.func @f0(%arg0: tensor<8x4xi8> {regionfuzz.value = dense<[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16], [17, 18, 19, 20], [21, 22, 23, 24], [25, 26, 27, 28], [29, 30, 31, 32]]> : tensor<8x4xi8>}, %arg1: tensor<8x4xi8> {regionfuzz.value = dense<0> : tensor<8x4xi8>}) -> tensor<8x4xi8> {
    %0 = linalg.copy {regionfuzz.target} ins(%arg0 : tensor<8x4xi8>) outs(%arg1 : tensor<8x4xi8>) -> tensor<8x4xi8>
    return %0 : tensor<8x4xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.copy"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [4, 2] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2905646379
// id: "4188fd21e312"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%transposed = linalg.transpose ins(%arg1 : tensor<8x4xi32>) outs(%arg0 : tensor<4x8xi32>) permutation = [1, 0]  {regionfuzz.target}`"
// firstDifference.expected: "9 in element 2"
// firstDifference.after: "`%unpack = linalg.unpack %3 inner_dims_pos = [1] inner_tiles = [2] into %arg0 : tensor<4x4x2xi32> -> tensor<4x8xi32>`"
// firstDifference.actual: "2 in element 2"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.transpose"]
module {
  func.func @f0(%arg0: tensor<4x8xi32> {regionfuzz.value = dense<0> : tensor<4x8xi32>}, %arg1: tensor<8x4xi32> {regionfuzz.value = dense<[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16], [17, 18, 19, 20], [21, 22, 23, 24], [25, 26, 27, 28], [29, 30, 31, 32]]> : tensor<8x4xi32>}) -> tensor<4x8xi32> {
    %transposed = linalg.transpose ins(%arg1 : tensor<8x4xi32>) outs(%arg0 : tensor<4x8xi32>) permutation = [1, 0]  {regionfuzz.target}
    return %transposed : tensor<4x8xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.transpose"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 2] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=248726122
// id: "04d08a1caa34"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] {regionfuzz.ta`"
// firstDifference.expected: "2 in element 1"
// firstDifference.after: "`%unpack = linalg.unpack %2 inner_dims_pos = [1] inner_tiles = [1] into %arg0 : tensor<2x2x1xi32> -> tensor<2x2xi32>`"
// firstDifference.actual: "3 in element 1"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg2: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}) -> tensor<2x2xi32> {
    %0 = linalg.matmul indexing_maps = [#map, #map1, #map2] {regionfuzz.target} ins(%arg1, %arg2 : tensor<2x2xi32>, tensor<2xi32>) outs(%arg0 : tensor<2x2xi32>) -> tensor<2x2xi32>
    return %0 : tensor<2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 1, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2574694600
// id: "671df124d193"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = [\"pa`"
// firstDifference.expected: "2 in element 1"
// firstDifference.after: "`%unpack = linalg.unpack %3 inner_dims_pos = [2] inner_tiles = [1] into %arg0 : tensor<1x2x2x2x1xi32> -> tensor<1x2x2x2xi32>`"
// firstDifference.actual: "5 in element 1"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<1x2x2x2xi32> {regionfuzz.value = dense<[[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]]> : tensor<1x2x2x2xi32>}, %arg1: tensor<1x2x2x2xi32> {regionfuzz.value = dense<0> : tensor<1x2x2x2xi32>}) -> tensor<1x2x2x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg1 : tensor<1x2x2x2xi32>) outs(%arg0 : tensor<1x2x2x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %out : i32
    } -> tensor<1x2x2x2xi32>
    return %0 : tensor<1x2x2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 0, 1, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [0, 3, 2, 1] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1025809249
// id: "a86606c35476"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%mapped = linalg.map ins(%arg0 : tensor<2x?x2xi32>) outs(%arg1 : tensor<2x?x2xi32>) {regionfuzz.target}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %3 inner_dims_pos = [1] inner_tiles = [1] into %arg1 : tensor<2x2x?x1xi32> -> tensor<2x?x2xi32>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.map"]
module {
  func.func @f0(%arg0: tensor<2x?x2xi32> {regionfuzz.value = dense<0> : tensor<2x1x2xi32>}, %arg1: tensor<2x?x2xi32> {regionfuzz.value = dense<0> : tensor<2x1x2xi32>}) {
    %mapped = linalg.map ins(%arg0 : tensor<2x?x2xi32>) outs(%arg1 : tensor<2x?x2xi32>) {regionfuzz.target}
      (%in: i32, %init: i32) {
        linalg.yield %in : i32
      }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.map"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 1, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [0, 2, 1] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2383235815
// id: "7bbd4c05285b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.fill {regionfuzz.target} ins(%c1_i16 : i16) outs(%arg0 : tensor<?x2x?xi16>) -> tensor<?x2x?xi16>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %2 inner_dims_pos = [1] inner_tiles = [1] into %arg0 : tensor<?x?x2x1xi16> -> tensor<?x2x?xi16>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.fill"]
module {
  func.func @f0(%arg0: tensor<?x2x?xi16> {regionfuzz.value = dense<0> : tensor<2x2x5xi16>}) {
    %c1_i16 = arith.constant 1 : i16
    %0 = linalg.fill {regionfuzz.target} ins(%c1_i16 : i16) outs(%arg0 : tensor<?x2x?xi16>) -> tensor<?x2x?xi16>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.fill"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 1, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [0, 2, 1] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=31452615
// id: "9b7d840b41a5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.fill {regionfuzz.target} ins(%arg0 : i16) outs(%arg1 : tensor<?x?xi16>) -> tensor<?x?xi16>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %2 inner_dims_pos = [1] inner_tiles = [1] into %arg1 : tensor<?x?x1xi16> -> tensor<?x?xi16>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.fill"]
// signature.conditions: ["a dynamic size"]
module {
  func.func @f0(%arg0: i16 {regionfuzz.value = 3 : i16}, %arg1: tensor<?x?xi16> {regionfuzz.value = dense<0> : tensor<10x8xi16>}) {
    %0 = linalg.fill {regionfuzz.target} ins(%arg0 : i16) outs(%arg1 : tensor<?x?xi16>) -> tensor<?x?xi16>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.fill"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 1] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// id: "68aed6ef1f27"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.copy {regionfuzz.target} ins(%arg0 : tensor<?x?x?x?xi32>) outs(%arg0 : tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %3 inner_dims_pos = [3] inner_tiles = [1] into %arg0 : tensor<?x?x?x?x1xi32> -> tensor<?x?x?x?xi32>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.copy"]
// signature.conditions: ["a dynamic size"]
module {
  func.func @f0(%arg0: tensor<?x?x?x?xi32> {regionfuzz.value = dense<0> : tensor<4x2x2x2xi32>}) {
    %0 = linalg.copy {regionfuzz.target} ins(%arg0 : tensor<?x?x?x?xi32>) outs(%arg0 : tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.copy"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 0, 0, 1] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0, 3, 2] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4077635731
// id: "ad67d867db5f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.copy {regionfuzz.target} ins(%arg0 : tensor<4x2x2x2xi32>) outs(%arg1 : tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %3 inner_dims_pos = [3] inner_tiles = [1] into %arg1 : tensor<?x?x?x?x1xi32> -> tensor<?x?x?x?xi32>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.copy"]
module {
  func.func @f0(%arg0: tensor<4x2x2x2xi32> {regionfuzz.value = dense<0> : tensor<4x2x2x2xi32>}, %arg1: tensor<?x?x?x?xi32> {regionfuzz.value = dense<0> : tensor<4x2x2x2xi32>}) {
    %0 = linalg.copy {regionfuzz.target} ins(%arg0 : tensor<4x2x2x2xi32>) outs(%arg1 : tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.copy"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 0, 0, 1] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 2, 3, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2264930861
// id: "2576aeed7455"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%transposed = linalg.transpose ins(%arg0 : tensor<?x?xf64>) outs(%arg0 : tensor<?x?xf64>) permutation = [1, 0]  {regionfuzz.target}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %6 inner_dims_pos = [1] inner_tiles = [2] into %arg0 : tensor<?x?x2xf64> -> tensor<?x?xf64>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.transpose"]
module {
  func.func @f0(%arg0: tensor<?x?xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01, 2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01, 2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01, 2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01], [3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01, 3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01, 4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01, 4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01], [4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01, 5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01, 5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01, 6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01], [6.500000e+01, 6.600000e+01, 6.700000e+01, 6.800000e+01, 6.900000e+01, 7.000000e+01, 7.100000e+01, 7.200000e+01, 7.300000e+01, 7.400000e+01, 7.500000e+01, 7.600000e+01, 7.700000e+01, 7.800000e+01, 7.900000e+01, 8.000000e+01], [8.100000e+01, 8.200000e+01, 8.300000e+01, 8.400000e+01, 8.500000e+01, 8.600000e+01, 8.700000e+01, 8.800000e+01, 8.900000e+01, 9.000000e+01, 9.100000e+01, 9.200000e+01, 9.300000e+01, 9.400000e+01, 9.500000e+01, 9.600000e+01], [9.700000e+01, 9.800000e+01, 9.900000e+01, 1.000000e+02, 1.010000e+02, 1.020000e+02, 1.030000e+02, 1.040000e+02, 1.050000e+02, 1.060000e+02, 1.070000e+02, 1.080000e+02, 1.090000e+02, 1.100000e+02, 1.110000e+02, 1.120000e+02], [1.130000e+02, 1.140000e+02, 1.150000e+02, 1.160000e+02, 1.170000e+02, 1.180000e+02, 1.190000e+02, 1.200000e+02, 1.210000e+02, 1.220000e+02, 1.230000e+02, 1.240000e+02, 1.250000e+02, 1.260000e+02, 1.270000e+02, 1.280000e+02], [1.290000e+02, 1.300000e+02, 1.310000e+02, 1.320000e+02, 1.330000e+02, 1.340000e+02, 1.350000e+02, 1.360000e+02, 1.370000e+02, 1.380000e+02, 1.390000e+02, 1.400000e+02, 1.410000e+02, 1.420000e+02, 1.430000e+02, 1.440000e+02], [1.450000e+02, 1.460000e+02, 1.470000e+02, 1.480000e+02, 1.490000e+02, 1.500000e+02, 1.510000e+02, 1.520000e+02, 1.530000e+02, 1.540000e+02, 1.550000e+02, 1.560000e+02, 1.570000e+02, 1.580000e+02, 1.590000e+02, 1.600000e+02], [1.610000e+02, 1.620000e+02, 1.630000e+02, 1.640000e+02, 1.650000e+02, 1.660000e+02, 1.670000e+02, 1.680000e+02, 1.690000e+02, 1.700000e+02, 1.710000e+02, 1.720000e+02, 1.730000e+02, 1.740000e+02, 1.750000e+02, 1.760000e+02], [1.770000e+02, 1.780000e+02, 1.790000e+02, 1.800000e+02, 1.810000e+02, 1.820000e+02, 1.830000e+02, 1.840000e+02, 1.850000e+02, 1.860000e+02, 1.870000e+02, 1.880000e+02, 1.890000e+02, 1.900000e+02, 1.910000e+02, 1.920000e+02], [1.930000e+02, 1.940000e+02, 1.950000e+02, 1.960000e+02, 1.970000e+02, 1.980000e+02, 1.990000e+02, 2.000000e+02, 2.010000e+02, 2.020000e+02, 2.030000e+02, 2.040000e+02, 2.050000e+02, 2.060000e+02, 2.070000e+02, 2.080000e+02], [2.090000e+02, 2.100000e+02, 2.110000e+02, 2.120000e+02, 2.130000e+02, 2.140000e+02, 2.150000e+02, 2.160000e+02, 2.170000e+02, 2.180000e+02, 2.190000e+02, 2.200000e+02, 2.210000e+02, 2.220000e+02, 2.230000e+02, 2.240000e+02], [2.250000e+02, 2.260000e+02, 2.270000e+02, 2.280000e+02, 2.290000e+02, 2.300000e+02, 2.310000e+02, 2.320000e+02, 2.330000e+02, 2.340000e+02, 2.350000e+02, 2.360000e+02, 2.370000e+02, 2.380000e+02, 2.390000e+02, 2.400000e+02], [2.410000e+02, 2.420000e+02, 2.430000e+02, 2.440000e+02, 2.450000e+02, 2.460000e+02, 2.470000e+02, 2.480000e+02, 2.490000e+02, 2.500000e+02, 2.510000e+02, 2.520000e+02, 2.530000e+02, 2.540000e+02, 2.550000e+02, 2.560000e+02]]> : tensor<16x16xf64>}) -> tensor<?x?xf64> {
    %transposed = linalg.transpose ins(%arg0 : tensor<?x?xf64>) outs(%arg0 : tensor<?x?xf64>) permutation = [1, 0]  {regionfuzz.target}
    return %transposed : tensor<?x?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.transpose"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 2] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2110393139
// id: "c4e42725a897"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%transposed = linalg.transpose ins(%arg1 : tensor<?x?xf64>) outs(%arg0 : tensor<?x?xf64>) permutation = [0, 1]  {regionfuzz.target}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %3 inner_dims_pos = [1] inner_tiles = [1] into %arg0 : tensor<?x?x1xf64> -> tensor<?x?xf64>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.transpose"]
// signature.conditions: ["a dynamic size"]
module {
  func.func @f0(%arg0: tensor<?x?xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01, 2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01, 2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01], [3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01, 3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01], [4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01, 4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01], [4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01, 5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01], [5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01, 6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01], [6.500000e+01, 6.600000e+01, 6.700000e+01, 6.800000e+01, 6.900000e+01, 7.000000e+01, 7.100000e+01, 7.200000e+01], [7.300000e+01, 7.400000e+01, 7.500000e+01, 7.600000e+01, 7.700000e+01, 7.800000e+01, 7.900000e+01, 8.000000e+01]]> : tensor<10x8xf64>}, %arg1: tensor<?x?xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01, 2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01, 2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01], [3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01, 3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01], [4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01, 4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01], [4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01, 5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01], [5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01, 6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01], [6.500000e+01, 6.600000e+01, 6.700000e+01, 6.800000e+01, 6.900000e+01, 7.000000e+01, 7.100000e+01, 7.200000e+01], [7.300000e+01, 7.400000e+01, 7.500000e+01, 7.600000e+01, 7.700000e+01, 7.800000e+01, 7.900000e+01, 8.000000e+01]]> : tensor<10x8xf64>}) {
    %transposed = linalg.transpose ins(%arg1 : tensor<?x?xf64>) outs(%arg0 : tensor<?x?xf64>) permutation = [0, 1]  {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.transpose"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 1] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1395889658
// id: "2381c66abb3a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.contract indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>, affine_map<(d0, d1, d2, d3) -> (d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d0`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %3 inner_dims_pos = [1] inner_tiles = [1] into %arg0 : tensor<?x?x?x1xf64> -> tensor<?x?x?xf64>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["a contraction"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1)>
module {
  func.func @f0(%arg0: tensor<?x?x?xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01], [3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01], [3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01]], [[4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01], [4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01], [4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01], [5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01], [5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01], [6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01], [6.500000e+01, 6.600000e+01, 6.700000e+01, 6.800000e+01], [6.900000e+01, 7.000000e+01, 7.100000e+01, 7.200000e+01], [7.300000e+01, 7.400000e+01, 7.500000e+01, 7.600000e+01], [7.700000e+01, 7.800000e+01, 7.900000e+01, 8.000000e+01]], [[8.100000e+01, 8.200000e+01, 8.300000e+01, 8.400000e+01], [8.500000e+01, 8.600000e+01, 8.700000e+01, 8.800000e+01], [8.900000e+01, 9.000000e+01, 9.100000e+01, 9.200000e+01], [9.300000e+01, 9.400000e+01, 9.500000e+01, 9.600000e+01], [9.700000e+01, 9.800000e+01, 9.900000e+01, 1.000000e+02], [1.010000e+02, 1.020000e+02, 1.030000e+02, 1.040000e+02], [1.050000e+02, 1.060000e+02, 1.070000e+02, 1.080000e+02], [1.090000e+02, 1.100000e+02, 1.110000e+02, 1.120000e+02], [1.130000e+02, 1.140000e+02, 1.150000e+02, 1.160000e+02], [1.170000e+02, 1.180000e+02, 1.190000e+02, 1.200000e+02]], [[1.210000e+02, 1.220000e+02, 1.230000e+02, 1.240000e+02], [1.250000e+02, 1.260000e+02, 1.270000e+02, 1.280000e+02], [1.290000e+02, 1.300000e+02, 1.310000e+02, 1.320000e+02], [1.330000e+02, 1.340000e+02, 1.350000e+02, 1.360000e+02], [1.370000e+02, 1.380000e+02, 1.390000e+02, 1.400000e+02], [1.410000e+02, 1.420000e+02, 1.430000e+02, 1.440000e+02], [1.450000e+02, 1.460000e+02, 1.470000e+02, 1.480000e+02], [1.490000e+02, 1.500000e+02, 1.510000e+02, 1.520000e+02], [1.530000e+02, 1.540000e+02, 1.550000e+02, 1.560000e+02], [1.570000e+02, 1.580000e+02, 1.590000e+02, 1.600000e+02]], [[1.610000e+02, 1.620000e+02, 1.630000e+02, 1.640000e+02], [1.650000e+02, 1.660000e+02, 1.670000e+02, 1.680000e+02], [1.690000e+02, 1.700000e+02, 1.710000e+02, 1.720000e+02], [1.730000e+02, 1.740000e+02, 1.750000e+02, 1.760000e+02], [1.770000e+02, 1.780000e+02, 1.790000e+02, 1.800000e+02], [1.810000e+02, 1.820000e+02, 1.830000e+02, 1.840000e+02], [1.850000e+02, 1.860000e+02, 1.870000e+02, 1.880000e+02], [1.890000e+02, 1.900000e+02, 1.910000e+02, 1.920000e+02], [1.930000e+02, 1.940000e+02, 1.950000e+02, 1.960000e+02], [1.970000e+02, 1.980000e+02, 1.990000e+02, 2.000000e+02]], [[2.010000e+02, 2.020000e+02, 2.030000e+02, 2.040000e+02], [2.050000e+02, 2.060000e+02, 2.070000e+02, 2.080000e+02], [2.090000e+02, 2.100000e+02, 2.110000e+02, 2.120000e+02], [2.130000e+02, 2.140000e+02, 2.150000e+02, 2.160000e+02], [2.170000e+02, 2.180000e+02, 2.190000e+02, 2.200000e+02], [2.210000e+02, 2.220000e+02, 2.230000e+02, 2.240000e+02], [2.250000e+02, 2.260000e+02, 2.270000e+02, 2.280000e+02], [2.290000e+02, 2.300000e+02, 2.310000e+02, 2.320000e+02], [2.330000e+02, 2.340000e+02, 2.350000e+02, 2.360000e+02], [2.370000e+02, 2.380000e+02, 2.390000e+02, 2.400000e+02]], [[2.410000e+02, 2.420000e+02, 2.430000e+02, 2.440000e+02], [2.450000e+02, 2.460000e+02, 2.470000e+02, 2.480000e+02], [2.490000e+02, 2.500000e+02, 2.510000e+02, 2.520000e+02], [2.530000e+02, 2.540000e+02, 2.550000e+02, 2.560000e+02], [2.570000e+02, 2.580000e+02, 2.590000e+02, 2.600000e+02], [2.610000e+02, 2.620000e+02, 2.630000e+02, 2.640000e+02], [2.650000e+02, 2.660000e+02, 2.670000e+02, 2.680000e+02], [2.690000e+02, 2.700000e+02, 2.710000e+02, 2.720000e+02], [2.730000e+02, 2.740000e+02, 2.750000e+02, 2.760000e+02], [2.770000e+02, 2.780000e+02, 2.790000e+02, 2.800000e+02]], [[2.810000e+02, 2.820000e+02, 2.830000e+02, 2.840000e+02], [2.850000e+02, 2.860000e+02, 2.870000e+02, 2.880000e+02], [2.890000e+02, 2.900000e+02, 2.910000e+02, 2.920000e+02], [2.930000e+02, 2.940000e+02, 2.950000e+02, 2.960000e+02], [2.970000e+02, 2.980000e+02, 2.990000e+02, 3.000000e+02], [3.010000e+02, 3.020000e+02, 3.030000e+02, 3.040000e+02], [3.050000e+02, 3.060000e+02, 3.070000e+02, 3.080000e+02], [3.090000e+02, 3.100000e+02, 3.110000e+02, 3.120000e+02], [3.130000e+02, 3.140000e+02, 3.150000e+02, 3.160000e+02], [3.170000e+02, 3.180000e+02, 3.190000e+02, 3.200000e+02]], [[3.210000e+02, 3.220000e+02, 3.230000e+02, 3.240000e+02], [3.250000e+02, 3.260000e+02, 3.270000e+02, 3.280000e+02], [3.290000e+02, 3.300000e+02, 3.310000e+02, 3.320000e+02], [3.330000e+02, 3.340000e+02, 3.350000e+02, 3.360000e+02], [3.370000e+02, 3.380000e+02, 3.390000e+02, 3.400000e+02], [3.410000e+02, 3.420000e+02, 3.430000e+02, 3.440000e+02], [3.450000e+02, 3.460000e+02, 3.470000e+02, 3.480000e+02], [3.490000e+02, 3.500000e+02, 3.510000e+02, 3.520000e+02], [3.530000e+02, 3.540000e+02, 3.550000e+02, 3.560000e+02], [3.570000e+02, 3.580000e+02, 3.590000e+02, 3.600000e+02]], [[3.610000e+02, 3.620000e+02, 3.630000e+02, 3.640000e+02], [3.650000e+02, 3.660000e+02, 3.670000e+02, 3.680000e+02], [3.690000e+02, 3.700000e+02, 3.710000e+02, 3.720000e+02], [3.730000e+02, 3.740000e+02, 3.750000e+02, 3.760000e+02], [3.770000e+02, 3.780000e+02, 3.790000e+02, 3.800000e+02], [3.810000e+02, 3.820000e+02, 3.830000e+02, 3.840000e+02], [3.850000e+02, 3.860000e+02, 3.870000e+02, 3.880000e+02], [3.890000e+02, 3.900000e+02, 3.910000e+02, 3.920000e+02], [3.930000e+02, 3.940000e+02, 3.950000e+02, 3.960000e+02], [3.970000e+02, 3.980000e+02, 3.990000e+02, 4.000000e+02]], [[4.010000e+02, 4.020000e+02, 4.030000e+02, 4.040000e+02], [4.050000e+02, 4.060000e+02, 4.070000e+02, 4.080000e+02], [4.090000e+02, 4.100000e+02, 4.110000e+02, 4.120000e+02], [4.130000e+02, 4.140000e+02, 4.150000e+02, 4.160000e+02], [4.170000e+02, 4.180000e+02, 4.190000e+02, 4.200000e+02], [4.210000e+02, 4.220000e+02, 4.230000e+02, 4.240000e+02], [4.250000e+02, 4.260000e+02, 4.270000e+02, 4.280000e+02], [4.290000e+02, 4.300000e+02, 4.310000e+02, 4.320000e+02], [4.330000e+02, 4.340000e+02, 4.350000e+02, 4.360000e+02], [4.370000e+02, 4.380000e+02, 4.390000e+02, 4.400000e+02]]]> : tensor<11x10x4xf64>}, %arg1: tensor<?x?xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01, 1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01, 2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01, 2.900000e+01, 3.000000e+01]]> : tensor<3x10xf64>}, %arg2: tensor<?x?x?xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01]], [[1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01]], [[2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01], [3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01]], [[3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01], [4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01], [4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01]], [[4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01], [5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01], [5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01]], [[6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01], [6.500000e+01, 6.600000e+01, 6.700000e+01, 6.800000e+01], [6.900000e+01, 7.000000e+01, 7.100000e+01, 7.200000e+01]], [[7.300000e+01, 7.400000e+01, 7.500000e+01, 7.600000e+01], [7.700000e+01, 7.800000e+01, 7.900000e+01, 8.000000e+01], [8.100000e+01, 8.200000e+01, 8.300000e+01, 8.400000e+01]], [[8.500000e+01, 8.600000e+01, 8.700000e+01, 8.800000e+01], [8.900000e+01, 9.000000e+01, 9.100000e+01, 9.200000e+01], [9.300000e+01, 9.400000e+01, 9.500000e+01, 9.600000e+01]], [[9.700000e+01, 9.800000e+01, 9.900000e+01, 1.000000e+02], [1.010000e+02, 1.020000e+02, 1.030000e+02, 1.040000e+02], [1.050000e+02, 1.060000e+02, 1.070000e+02, 1.080000e+02]], [[1.090000e+02, 1.100000e+02, 1.110000e+02, 1.120000e+02], [1.130000e+02, 1.140000e+02, 1.150000e+02, 1.160000e+02], [1.170000e+02, 1.180000e+02, 1.190000e+02, 1.200000e+02]], [[1.210000e+02, 1.220000e+02, 1.230000e+02, 1.240000e+02], [1.250000e+02, 1.260000e+02, 1.270000e+02, 1.280000e+02], [1.290000e+02, 1.300000e+02, 1.310000e+02, 1.320000e+02]]]> : tensor<11x3x4xf64>}) -> tensor<?x?x?xf64> {
    %0 = linalg.contract indexing_maps = [#map, #map1, #map2] {regionfuzz.target} ins(%arg2, %arg1 : tensor<?x?x?xf64>, tensor<?x?xf64>) outs(%arg0 : tensor<?x?x?xf64>) -> tensor<?x?x?xf64>
    return %0 : tensor<?x?x?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.contract"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 0, 1, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [2, 1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3946970497
// id: "cebd263dbca2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.elementwise kind=#linalg.elementwise_kind<mul> indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) `"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %4 inner_dims_pos = [0] inner_tiles = [1] into %arg1 : tensor<?x?x1xi8> -> tensor<?x?xi8>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.elementwise"]
// signature.conditions: ["a dynamic size"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: tensor<?x?xi8> {regionfuzz.value = dense<0> : tensor<8x9xi8>}, %arg1: tensor<?x?xi8> {regionfuzz.value = dense<0> : tensor<8x9xi8>}, %arg2: tensor<?xi8> {regionfuzz.value = dense<0> : tensor<8xi8>}, %arg3: i8 {regionfuzz.value = 1 : i8}) {
    %0 = linalg.elementwise kind=#linalg.elementwise_kind<mul> indexing_maps = [#map, #map1, #map] {regionfuzz.target} ins(%arg0, %arg2 : tensor<?x?xi8>, tensor<?xi8>) outs(%arg1 : tensor<?x?xi8>) -> tensor<?x?xi8>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.elementwise"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [1, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3028652484
// id: "3fa23e093471"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d2)>, affine_map<(d0, d1, d2) -> (d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_ty`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %8 inner_dims_pos = [1] inner_tiles = [1] into %extracted_slice_2 : tensor<1x?x1x1xf64> -> tensor<1x1x?xf64>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg1: tensor<1x1x2xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00]]]> : tensor<1x1x2xf64>}, %arg2: tensor<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg3: f64 {regionfuzz.value = 2.500000e+00 : f64}) -> tensor<1x1x2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2, %arg0 : tensor<2xf64>, tensor<2xf64>) outs(%arg1 : tensor<1x1x2xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      linalg.yield %arg3 : f64
    } -> tensor<1x1x2xf64>
    return %0 : tensor<1x1x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %1 = transform.structured.pack %transformed packed_sizes = [0, 1, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [0, 2, 1] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2691217137
// id: "760c7894e965"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %4 inner_dims_pos = [2] inner_tiles = [1] into %arg2 : tensor<?x?x?x?x1xi16> -> tensor<?x?x?x?xi16>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.generic"]
// signature.conditions: ["a dynamic size"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<?x?x?x?xi16> {regionfuzz.value = dense<0> : tensor<7x9x5x8xi16>}, %arg1: i16 {regionfuzz.value = 1 : i16}, %arg2: tensor<?x?x?x?xi16> {regionfuzz.value = dense<0> : tensor<7x9x5x8xi16>}) -> tensor<?x?x?x?xi16> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0, %arg0 : tensor<?x?x?x?xi16>, tensor<?x?x?x?xi16>) outs(%arg2 : tensor<?x?x?x?xi16>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i16, %in_0: i16, %out: i16):
      linalg.yield %arg1 : i16
    } -> tensor<?x?x?x?xi16>
    return %0 : tensor<?x?x?x?xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 0, 1, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [2, 0, 3, 1] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3448170689
// id: "7f2d87f62454"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.add {regionfuzz.target} ins(%arg0, %arg0 : tensor<?x?x?x?xf64>, tensor<?x?x?x?xf64>) outs(%arg0 : tensor<?x?x?x?xf64>) -> tensor<?x?x?x?xf64>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %4 inner_dims_pos = [3] inner_tiles = [1] into %arg0 : tensor<?x?x?x?x1xf64> -> tensor<?x?x?x?xf64>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.add"]
// signature.conditions: ["a dynamic size"]
module {
  func.func @f0(%arg0: tensor<?x?x?x?xf64> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01], [1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01, 1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01, 2.100000e+01, 2.200000e+01]], [[2.300000e+01, 2.400000e+01, 2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01, 2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01, 3.300000e+01], [3.400000e+01, 3.500000e+01, 3.600000e+01, 3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01, 4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01]], [[4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01, 4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01, 5.300000e+01, 5.400000e+01, 5.500000e+01], [5.600000e+01, 5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01, 6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01, 6.500000e+01, 6.600000e+01]]], [[[6.700000e+01, 6.800000e+01, 6.900000e+01, 7.000000e+01, 7.100000e+01, 7.200000e+01, 7.300000e+01, 7.400000e+01, 7.500000e+01, 7.600000e+01, 7.700000e+01], [7.800000e+01, 7.900000e+01, 8.000000e+01, 8.100000e+01, 8.200000e+01, 8.300000e+01, 8.400000e+01, 8.500000e+01, 8.600000e+01, 8.700000e+01, 8.800000e+01]], [[8.900000e+01, 9.000000e+01, 9.100000e+01, 9.200000e+01, 9.300000e+01, 9.400000e+01, 9.500000e+01, 9.600000e+01, 9.700000e+01, 9.800000e+01, 9.900000e+01], [1.000000e+02, 1.010000e+02, 1.020000e+02, 1.030000e+02, 1.040000e+02, 1.050000e+02, 1.060000e+02, 1.070000e+02, 1.080000e+02, 1.090000e+02, 1.100000e+02]], [[1.110000e+02, 1.120000e+02, 1.130000e+02, 1.140000e+02, 1.150000e+02, 1.160000e+02, 1.170000e+02, 1.180000e+02, 1.190000e+02, 1.200000e+02, 1.210000e+02], [1.220000e+02, 1.230000e+02, 1.240000e+02, 1.250000e+02, 1.260000e+02, 1.270000e+02, 1.280000e+02, 1.290000e+02, 1.300000e+02, 1.310000e+02, 1.320000e+02]]], [[[1.330000e+02, 1.340000e+02, 1.350000e+02, 1.360000e+02, 1.370000e+02, 1.380000e+02, 1.390000e+02, 1.400000e+02, 1.410000e+02, 1.420000e+02, 1.430000e+02], [1.440000e+02, 1.450000e+02, 1.460000e+02, 1.470000e+02, 1.480000e+02, 1.490000e+02, 1.500000e+02, 1.510000e+02, 1.520000e+02, 1.530000e+02, 1.540000e+02]], [[1.550000e+02, 1.560000e+02, 1.570000e+02, 1.580000e+02, 1.590000e+02, 1.600000e+02, 1.610000e+02, 1.620000e+02, 1.630000e+02, 1.640000e+02, 1.650000e+02], [1.660000e+02, 1.670000e+02, 1.680000e+02, 1.690000e+02, 1.700000e+02, 1.710000e+02, 1.720000e+02, 1.730000e+02, 1.740000e+02, 1.750000e+02, 1.760000e+02]], [[1.770000e+02, 1.780000e+02, 1.790000e+02, 1.800000e+02, 1.810000e+02, 1.820000e+02, 1.830000e+02, 1.840000e+02, 1.850000e+02, 1.860000e+02, 1.870000e+02], [1.880000e+02, 1.890000e+02, 1.900000e+02, 1.910000e+02, 1.920000e+02, 1.930000e+02, 1.940000e+02, 1.950000e+02, 1.960000e+02, 1.970000e+02, 1.980000e+02]]], [[[1.990000e+02, 2.000000e+02, 2.010000e+02, 2.020000e+02, 2.030000e+02, 2.040000e+02, 2.050000e+02, 2.060000e+02, 2.070000e+02, 2.080000e+02, 2.090000e+02], [2.100000e+02, 2.110000e+02, 2.120000e+02, 2.130000e+02, 2.140000e+02, 2.150000e+02, 2.160000e+02, 2.170000e+02, 2.180000e+02, 2.190000e+02, 2.200000e+02]], [[2.210000e+02, 2.220000e+02, 2.230000e+02, 2.240000e+02, 2.250000e+02, 2.260000e+02, 2.270000e+02, 2.280000e+02, 2.290000e+02, 2.300000e+02, 2.310000e+02], [2.320000e+02, 2.330000e+02, 2.340000e+02, 2.350000e+02, 2.360000e+02, 2.370000e+02, 2.380000e+02, 2.390000e+02, 2.400000e+02, 2.410000e+02, 2.420000e+02]], [[2.430000e+02, 2.440000e+02, 2.450000e+02, 2.460000e+02, 2.470000e+02, 2.480000e+02, 2.490000e+02, 2.500000e+02, 2.510000e+02, 2.520000e+02, 2.530000e+02], [2.540000e+02, 2.550000e+02, 2.560000e+02, 2.570000e+02, 2.580000e+02, 2.590000e+02, 2.600000e+02, 2.610000e+02, 2.620000e+02, 2.630000e+02, 2.640000e+02]]], [[[2.650000e+02, 2.660000e+02, 2.670000e+02, 2.680000e+02, 2.690000e+02, 2.700000e+02, 2.710000e+02, 2.720000e+02, 2.730000e+02, 2.740000e+02, 2.750000e+02], [2.760000e+02, 2.770000e+02, 2.780000e+02, 2.790000e+02, 2.800000e+02, 2.810000e+02, 2.820000e+02, 2.830000e+02, 2.840000e+02, 2.850000e+02, 2.860000e+02]], [[2.870000e+02, 2.880000e+02, 2.890000e+02, 2.900000e+02, 2.910000e+02, 2.920000e+02, 2.930000e+02, 2.940000e+02, 2.950000e+02, 2.960000e+02, 2.970000e+02], [2.980000e+02, 2.990000e+02, 3.000000e+02, 3.010000e+02, 3.020000e+02, 3.030000e+02, 3.040000e+02, 3.050000e+02, 3.060000e+02, 3.070000e+02, 3.080000e+02]], [[3.090000e+02, 3.100000e+02, 3.110000e+02, 3.120000e+02, 3.130000e+02, 3.140000e+02, 3.150000e+02, 3.160000e+02, 3.170000e+02, 3.180000e+02, 3.190000e+02], [3.200000e+02, 3.210000e+02, 3.220000e+02, 3.230000e+02, 3.240000e+02, 3.250000e+02, 3.260000e+02, 3.270000e+02, 3.280000e+02, 3.290000e+02, 3.300000e+02]]], [[[3.310000e+02, 3.320000e+02, 3.330000e+02, 3.340000e+02, 3.350000e+02, 3.360000e+02, 3.370000e+02, 3.380000e+02, 3.390000e+02, 3.400000e+02, 3.410000e+02], [3.420000e+02, 3.430000e+02, 3.440000e+02, 3.450000e+02, 3.460000e+02, 3.470000e+02, 3.480000e+02, 3.490000e+02, 3.500000e+02, 3.510000e+02, 3.520000e+02]], [[3.530000e+02, 3.540000e+02, 3.550000e+02, 3.560000e+02, 3.570000e+02, 3.580000e+02, 3.590000e+02, 3.600000e+02, 3.610000e+02, 3.620000e+02, 3.630000e+02], [3.640000e+02, 3.650000e+02, 3.660000e+02, 3.670000e+02, 3.680000e+02, 3.690000e+02, 3.700000e+02, 3.710000e+02, 3.720000e+02, 3.730000e+02, 3.740000e+02]], [[3.750000e+02, 3.760000e+02, 3.770000e+02, 3.780000e+02, 3.790000e+02, 3.800000e+02, 3.810000e+02, 3.820000e+02, 3.830000e+02, 3.840000e+02, 3.850000e+02], [3.860000e+02, 3.870000e+02, 3.880000e+02, 3.890000e+02, 3.900000e+02, 3.910000e+02, 3.920000e+02, 3.930000e+02, 3.940000e+02, 3.950000e+02, 3.960000e+02]]], [[[3.970000e+02, 3.980000e+02, 3.990000e+02, 4.000000e+02, 4.010000e+02, 4.020000e+02, 4.030000e+02, 4.040000e+02, 4.050000e+02, 4.060000e+02, 4.070000e+02], [4.080000e+02, 4.090000e+02, 4.100000e+02, 4.110000e+02, 4.120000e+02, 4.130000e+02, 4.140000e+02, 4.150000e+02, 4.160000e+02, 4.170000e+02, 4.180000e+02]], [[4.190000e+02, 4.200000e+02, 4.210000e+02, 4.220000e+02, 4.230000e+02, 4.240000e+02, 4.250000e+02, 4.260000e+02, 4.270000e+02, 4.280000e+02, 4.290000e+02], [4.300000e+02, 4.310000e+02, 4.320000e+02, 4.330000e+02, 4.340000e+02, 4.350000e+02, 4.360000e+02, 4.370000e+02, 4.380000e+02, 4.390000e+02, 4.400000e+02]], [[4.410000e+02, 4.420000e+02, 4.430000e+02, 4.440000e+02, 4.450000e+02, 4.460000e+02, 4.470000e+02, 4.480000e+02, 4.490000e+02, 4.500000e+02, 4.510000e+02], [4.520000e+02, 4.530000e+02, 4.540000e+02, 4.550000e+02, 4.560000e+02, 4.570000e+02, 4.580000e+02, 4.590000e+02, 4.600000e+02, 4.610000e+02, 4.620000e+02]]], [[[4.630000e+02, 4.640000e+02, 4.650000e+02, 4.660000e+02, 4.670000e+02, 4.680000e+02, 4.690000e+02, 4.700000e+02, 4.710000e+02, 4.720000e+02, 4.730000e+02], [4.740000e+02, 4.750000e+02, 4.760000e+02, 4.770000e+02, 4.780000e+02, 4.790000e+02, 4.800000e+02, 4.810000e+02, 4.820000e+02, 4.830000e+02, 4.840000e+02]], [[4.850000e+02, 4.860000e+02, 4.870000e+02, 4.880000e+02, 4.890000e+02, 4.900000e+02, 4.910000e+02, 4.920000e+02, 4.930000e+02, 4.940000e+02, 4.950000e+02], [4.960000e+02, 4.970000e+02, 4.980000e+02, 4.990000e+02, 5.000000e+02, 5.010000e+02, 5.020000e+02, 5.030000e+02, 5.040000e+02, 5.050000e+02, 5.060000e+02]], [[5.070000e+02, 5.080000e+02, 5.090000e+02, 5.100000e+02, 5.110000e+02, 5.120000e+02, 5.130000e+02, 5.140000e+02, 5.150000e+02, 5.160000e+02, 5.170000e+02], [5.180000e+02, 5.190000e+02, 5.200000e+02, 5.210000e+02, 5.220000e+02, 5.230000e+02, 5.240000e+02, 5.250000e+02, 5.260000e+02, 5.270000e+02, 5.280000e+02]]], [[[5.290000e+02, 5.300000e+02, 5.310000e+02, 5.320000e+02, 5.330000e+02, 5.340000e+02, 5.350000e+02, 5.360000e+02, 5.370000e+02, 5.380000e+02, 5.390000e+02], [5.400000e+02, 5.410000e+02, 5.420000e+02, 5.430000e+02, 5.440000e+02, 5.450000e+02, 5.460000e+02, 5.470000e+02, 5.480000e+02, 5.490000e+02, 5.500000e+02]], [[5.510000e+02, 5.520000e+02, 5.530000e+02, 5.540000e+02, 5.550000e+02, 5.560000e+02, 5.570000e+02, 5.580000e+02, 5.590000e+02, 5.600000e+02, 5.610000e+02], [5.620000e+02, 5.630000e+02, 5.640000e+02, 5.650000e+02, 5.660000e+02, 5.670000e+02, 5.680000e+02, 5.690000e+02, 5.700000e+02, 5.710000e+02, 5.720000e+02]], [[5.730000e+02, 5.740000e+02, 5.750000e+02, 5.760000e+02, 5.770000e+02, 5.780000e+02, 5.790000e+02, 5.800000e+02, 5.810000e+02, 5.820000e+02, 5.830000e+02], [5.840000e+02, 5.850000e+02, 5.860000e+02, 5.870000e+02, 5.880000e+02, 5.890000e+02, 5.900000e+02, 5.910000e+02, 5.920000e+02, 5.930000e+02, 5.940000e+02]]], [[[5.950000e+02, 5.960000e+02, 5.970000e+02, 5.980000e+02, 5.990000e+02, 6.000000e+02, 6.010000e+02, 6.020000e+02, 6.030000e+02, 6.040000e+02, 6.050000e+02], [6.060000e+02, 6.070000e+02, 6.080000e+02, 6.090000e+02, 6.100000e+02, 6.110000e+02, 6.120000e+02, 6.130000e+02, 6.140000e+02, 6.150000e+02, 6.160000e+02]], [[6.170000e+02, 6.180000e+02, 6.190000e+02, 6.200000e+02, 6.210000e+02, 6.220000e+02, 6.230000e+02, 6.240000e+02, 6.250000e+02, 6.260000e+02, 6.270000e+02], [6.280000e+02, 6.290000e+02, 6.300000e+02, 6.310000e+02, 6.320000e+02, 6.330000e+02, 6.340000e+02, 6.350000e+02, 6.360000e+02, 6.370000e+02, 6.380000e+02]], [[6.390000e+02, 6.400000e+02, 6.410000e+02, 6.420000e+02, 6.430000e+02, 6.440000e+02, 6.450000e+02, 6.460000e+02, 6.470000e+02, 6.480000e+02, 6.490000e+02], [6.500000e+02, 6.510000e+02, 6.520000e+02, 6.530000e+02, 6.540000e+02, 6.550000e+02, 6.560000e+02, 6.570000e+02, 6.580000e+02, 6.590000e+02, 6.600000e+02]]]]> : tensor<10x3x2x11xf64>}, %arg1: f64 {regionfuzz.value = 3.250000e+00 : f64}) -> tensor<?x?x?x?xf64> {
    %0 = linalg.add {regionfuzz.target} ins(%arg0, %arg0 : tensor<?x?x?x?xf64>, tensor<?x?x?x?xf64>) outs(%arg0 : tensor<?x?x?x?xf64>) -> tensor<?x?x?x?xf64>
    return %0 : tensor<?x?x?x?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.add"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 0, 0, 1] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [2, 1, 0, 3] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2428498141
// id: "dcf1a249ab62"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack"
// signature.symptom: "expected _ for the packed domain value, got _"
// signature.context: ["a structured op","linalg.index"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x2x?xi16>, %arg1: i32, %arg2: tensor<2x2x2xi32>, %arg3: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x2x?xi16>) outs(%arg3, %arg2 : tensor<2x2x2xf32>, tensor<2x2x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i16, %out: f32, %out_0: i32):
      %1 = linalg.index 1 : index
      %2 = arith.index_castui %1 : index to i32
      %3 = arith.sitofp %2 : i32 to f32
      linalg.yield %3, %arg1 : f32, i32
    } -> (tensor<2x2x2xf32>, tensor<2x2x2xi32>)
    return %0#0 : tensor<2x2x2xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 2, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0, 2] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4135570313
// id: "1e19e49c4b4a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1, d0)>], iterator_types = [\"`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %10 inner_dims_pos = [0] inner_tiles = [2] into %extracted_slice_2 : tensor<?x1x2xi32> -> tensor<2x?xi32>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.generic","linalg.index"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f0(%arg0: tensor<5x2xi32> {regionfuzz.value = dense<0> : tensor<5x2xi32>}, %arg1: tensor<5x2xi32> {regionfuzz.value = dense<0> : tensor<5x2xi32>}, %arg2: tensor<2x5xi32> {regionfuzz.value = dense<0> : tensor<2x5xi32>}) -> tensor<2x5xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg1, %arg0 : tensor<5x2xi32>, tensor<5x2xi32>) outs(%arg2 : tensor<2x5xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = linalg.index 1 : index
      %2 = arith.index_cast %1 : index to i32
      linalg.yield %2 : i32
    } -> tensor<2x5xi32>
    return %0 : tensor<2x5xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [2, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %1 = transform.structured.pack %transformed packed_sizes = [0, 2] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3194793748
// id: "8a15de565521"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%mapped = linalg.map ins(%arg0 : tensor<?x?x?xf32>) outs(%arg1 : tensor<?x?x?xf32>) {regionfuzz.target}`"
// firstDifference.expected: "2 in element 1"
// firstDifference.after: "`%unpack = linalg.unpack %3 inner_dims_pos = [0] inner_tiles = [1] into %arg1 : tensor<?x?x?x1xf32> -> tensor<?x?x?xf32>`"
// firstDifference.actual: "5 in element 1"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.map"]
module {
  func.func @f1(%arg0: tensor<?x?x?xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]], [[1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01]], [[3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01], [3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01], [4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01], [4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01]], [[4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01], [5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01], [5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01], [6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01]]]> : tensor<4x4x4xf32>}, %arg1: tensor<?x?x?xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]], [[1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01]], [[3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01], [3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01], [4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01], [4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01]], [[4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01], [5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01], [5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01], [6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01]]]> : tensor<4x4x4xf32>}) -> tensor<?x?x?xf32> {
    %mapped = linalg.map ins(%arg0 : tensor<?x?x?xf32>) outs(%arg1 : tensor<?x?x?xf32>) {regionfuzz.target}
      (%in: f32, %init: f32) {
        linalg.yield %in : f32
      }
    return %mapped : tensor<?x?x?xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.map"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [1, 0, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [0, 2, 1] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2706513832
// id: "25532e79d0b9"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%broadcasted = linalg.broadcast ins(%arg0 : tensor<?x?x1xf32>) outs(%arg1 : tensor<?x?x?x1xf32>) dimensions = [1]  {regionfuzz.target}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %2 inner_dims_pos = [1] inner_tiles = [1] into %arg1 : tensor<?x?x1x?x1xf32> -> tensor<?x?x?x1xf32>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.broadcast"]
module {
  func.func @f0(%arg0: tensor<?x?x1xf32> {regionfuzz.value = dense<[[[1.000000e+00], [2.000000e+00], [3.000000e+00]], [[4.000000e+00], [5.000000e+00], [6.000000e+00]], [[7.000000e+00], [8.000000e+00], [9.000000e+00]], [[1.000000e+01], [1.100000e+01], [1.200000e+01]], [[1.300000e+01], [1.400000e+01], [1.500000e+01]]]> : tensor<5x3x1xf32>}, %arg1: tensor<?x?x?x1xf32> {regionfuzz.value = dense<[[[[1.000000e+00], [2.000000e+00], [3.000000e+00]], [[4.000000e+00], [5.000000e+00], [6.000000e+00]], [[7.000000e+00], [8.000000e+00], [9.000000e+00]], [[1.000000e+01], [1.100000e+01], [1.200000e+01]]], [[[1.300000e+01], [1.400000e+01], [1.500000e+01]], [[1.600000e+01], [1.700000e+01], [1.800000e+01]], [[1.900000e+01], [2.000000e+01], [2.100000e+01]], [[2.200000e+01], [2.300000e+01], [2.400000e+01]]], [[[2.500000e+01], [2.600000e+01], [2.700000e+01]], [[2.800000e+01], [2.900000e+01], [3.000000e+01]], [[3.100000e+01], [3.200000e+01], [3.300000e+01]], [[3.400000e+01], [3.500000e+01], [3.600000e+01]]], [[[3.700000e+01], [3.800000e+01], [3.900000e+01]], [[4.000000e+01], [4.100000e+01], [4.200000e+01]], [[4.300000e+01], [4.400000e+01], [4.500000e+01]], [[4.600000e+01], [4.700000e+01], [4.800000e+01]]], [[[4.900000e+01], [5.000000e+01], [5.100000e+01]], [[5.200000e+01], [5.300000e+01], [5.400000e+01]], [[5.500000e+01], [5.600000e+01], [5.700000e+01]], [[5.800000e+01], [5.900000e+01], [6.000000e+01]]]]> : tensor<5x4x3x1xf32>}) {
    %broadcasted = linalg.broadcast ins(%arg0 : tensor<?x?x1xf32>) outs(%arg1 : tensor<?x?x?x1xf32>) dimensions = [1]  {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.broadcast"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 1, 0, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [0, 2, 3, 1] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2205363545
// id: "747cdcfe399f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.batch_matmul indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>, affine_map<(d0, d1, d2, d3`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %3 inner_dims_pos = [1] inner_tiles = [1] into %arg0 : tensor<?x?x?x1xi32> -> tensor<?x?x?xi32>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["a contraction"]
// signature.conditions: ["a dynamic size"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f1(%arg0: tensor<?x?x?xi32> {regionfuzz.value = dense<0> : tensor<11x4x8xi32>}, %arg1: tensor<?x?x?xi32> {regionfuzz.value = dense<0> : tensor<11x8x6xi32>}, %arg2: tensor<?x?x?xi32> {regionfuzz.value = dense<0> : tensor<11x4x6xi32>}) {
    %0 = linalg.batch_matmul indexing_maps = [#map, #map1, #map2] {regionfuzz.target} ins(%arg2, %arg1 : tensor<?x?x?xi32>, tensor<?x?x?xi32>) outs(%arg0 : tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.batch_matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 1, 0, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0, 2] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2388296853
// id: "ef35bcd720dc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>, regionfuzz.target} ins(%extracted_slice, %arg3 : tensor<?x?xi32>, tensor<?x?xi32>) outs(%arg1 : tenso`"
// firstDifference.expected: "2 in element 1"
// firstDifference.after: "`%unpack = linalg.unpack %6 inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<?x?x2xi32> -> tensor<?x?xi32>`"
// firstDifference.actual: "5 in element 1"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction","tensor.extract_slice"]
module {
  func.func @f0(%arg0: tensor<4x2xi32> {regionfuzz.value = dense<0> : tensor<4x2xi32>}, %arg1: tensor<?x?xi32> {regionfuzz.value = dense<[[1, 2], [3, 4], [5, 6], [7, 8]]> : tensor<4x2xi32>}, %arg2: index {regionfuzz.value = 2 : index}, %arg3: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg4: index {regionfuzz.value = 4 : index}) -> tensor<?x?xi32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg4, %arg2] [1, 1] : tensor<4x2xi32> to tensor<?x?xi32>
    %0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>, regionfuzz.target} ins(%extracted_slice, %arg3 : tensor<?x?xi32>, tensor<?x?xi32>) outs(%arg1 : tensor<?x?xi32>) -> tensor<?x?xi32>
    return %0 : tensor<?x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [2, 0, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3593628778
// id: "4e073e4b7a4b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.square {regionfuzz.target} ins(%arg1 : tensor<?x2xf32>) outs(%arg0 : tensor<?x2xf32>) -> tensor<?x2xf32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %3 inner_dims_pos = [1] inner_tiles = [1] into %arg0 : tensor<2x?x1xf32> -> tensor<?x2xf32>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.square"]
module {
  func.func @f0(%arg0: tensor<?x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01], [1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01], [2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01], [2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01], [3.100000e+01, 3.200000e+01]]> : tensor<16x2xf32>}, %arg1: tensor<?x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01], [1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01], [2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01], [2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01], [3.100000e+01, 3.200000e+01]]> : tensor<16x2xf32>}, %arg2: f32 {regionfuzz.value = -2.500000e-01 : f32}) -> tensor<?x2xf32> {
    %0 = linalg.square {regionfuzz.target} ins(%arg1 : tensor<?x2xf32>) outs(%arg0 : tensor<?x2xf32>) -> tensor<?x2xf32>
    return %0 : tensor<?x2xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.square"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 1] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3956419295
// id: "260973fbc890"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.select {regionfuzz.target} ins(%cst, %arg1, %arg0 : tensor<3x7xi1>, tensor<3x7xi32>, tensor<3x7xi32>) outs(%arg2 : tensor<3x7xi32>) -> tensor<3x7xi3`"
// firstDifference.expected: "0 in element 3"
// firstDifference.after: "`%unpack = linalg.unpack %5 inner_dims_pos = [1] inner_tiles = [3] into %arg2 : tensor<3x3x3xi32> -> tensor<3x7xi32>`"
// firstDifference.actual: "-1 in element 3"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.select"]
module {
  func.func @f0(%arg0: tensor<3x7xi32> {regionfuzz.value = dense<0> : tensor<3x7xi32>}, %arg1: tensor<3x7xi32> {regionfuzz.value = dense<[[1307072725, 4, -2, 0, 1, 1, 0], [-1, 869070331, 4, 2, -2, 127, -2147483648], [0, -2147483647, 256, -2147483648, -1796886026, -918571964, 0]]> : tensor<3x7xi32>}, %arg2: tensor<3x7xi32> {regionfuzz.value = dense<0> : tensor<3x7xi32>}) -> tensor<3x7xi32> {
    %cst = arith.constant dense<false> : tensor<3x7xi1>
    %0 = linalg.select {regionfuzz.target} ins(%cst, %arg1, %arg0 : tensor<3x7xi1>, tensor<3x7xi32>, tensor<3x7xi32>) outs(%arg2 : tensor<3x7xi32>) -> tensor<3x7xi32>
    return %0 : tensor<3x7xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.select"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 3] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[3] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3962660507
// id: "4fe2e85b92c4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.tanh {regionfuzz.target} ins(%arg0 : tensor<3x2xf64>) outs(%arg2 : tensor<?x2xf64>) -> tensor<?x2xf64>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %3 inner_dims_pos = [1] inner_tiles = [1] into %arg2 : tensor<2x?x1xf64> -> tensor<?x2xf64>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.tanh"]
module {
  func.func @f0(%arg0: tensor<3x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00]]> : tensor<3x2xf64>}, %arg1: f64 {regionfuzz.value = -1.500000e+00 : f64}, %arg2: tensor<?x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00]]> : tensor<3x2xf64>}) -> tensor<?x2xf64> {
    %0 = linalg.tanh {regionfuzz.target} ins(%arg0 : tensor<3x2xf64>) outs(%arg2 : tensor<?x2xf64>) -> tensor<?x2xf64>
    return %0 : tensor<?x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.tanh"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 1] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4121351676
// id: "361a8a462e0e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.select {regionfuzz.target} ins(%cst, %arg2, %arg2 : tensor<2x2x2xi1>, tensor<2x2x2xf64>, tensor<2x2x2xf64>) outs(%arg1 : tensor<2x2x?xf64>) -> tenso`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %5 inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg1 : tensor<1x?x1x2x2xf64> -> tensor<2x2x?xf64>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.select"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 0x4170000010000000 : f64}, %arg1: tensor<2x2x?xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf64>}, %arg2: tensor<2x2x2xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf64>}) -> tensor<2x2x?xf64> {
    %cst = arith.constant dense<false> : tensor<2x2x2xi1>
    %0 = linalg.select {regionfuzz.target} ins(%cst, %arg2, %arg2 : tensor<2x2x2xi1>, tensor<2x2x2xf64>, tensor<2x2x2xf64>) outs(%arg1 : tensor<2x2x?xf64>) -> tensor<2x2x?xf64>
    return %0 : tensor<2x2x?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.select"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [2, 2, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[3] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 2, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2416291993
// id: "a345cb6dbf22"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.add {regionfuzz.target} ins(%arg0, %arg0 : tensor<2x2x2xi8>, tensor<2x2x2xi8>) outs(%arg2 : tensor<?x2x2xi8>) -> tensor<?x2x2xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %6 inner_dims_pos = [0] inner_tiles = [2] into %arg2 : tensor<2x?x2x2xi8> -> tensor<?x2x2xi8>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.add"]
module {
  func.func @f0(%arg0: tensor<2x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2xi8>}, %arg1: i8 {regionfuzz.value = -24 : i8}, %arg2: tensor<?x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2xi8>}) -> tensor<?x2x2xi8> {
    %0 = linalg.add {regionfuzz.target} ins(%arg0, %arg0 : tensor<2x2x2xi8>, tensor<2x2x2xi8>) outs(%arg2 : tensor<?x2x2xi8>) -> tensor<?x2x2xi8>
    return %0 : tensor<?x2x2xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.add"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [2, 0, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0, 2] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1286925302
// id: "68b6b7aa05b6"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%broadcasted = linalg.broadcast ins(%arg1 : tensor<?x?xi8>) outs(%arg0 : tensor<?x?x?xi8>) dimensions = [0]  {regionfuzz.target}`"
// firstDifference.expected: "2 in element 1"
// firstDifference.after: "`%unpack = linalg.unpack %6 inner_dims_pos = [1] inner_tiles = [2] into %arg0 : tensor<?x?x?x2xi8> -> tensor<?x?x?xi8>`"
// firstDifference.actual: "9 in element 1"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.broadcast"]
module {
  func.func @f0(%arg0: tensor<?x?x?xi8> {regionfuzz.value = dense<0> : tensor<8x7x4xi8>}, %arg1: tensor<?x?xi8> {regionfuzz.value = dense<[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16], [17, 18, 19, 20], [21, 22, 23, 24], [25, 26, 27, 28]]> : tensor<7x4xi8>}) -> tensor<?x?x?xi8> {
    %broadcasted = linalg.broadcast ins(%arg1 : tensor<?x?xi8>) outs(%arg0 : tensor<?x?x?xi8>) dimensions = [0]  {regionfuzz.target}
    return %broadcasted : tensor<?x?x?xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.broadcast"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 2, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [0, 2, 1] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=566702443
// id: "9a94074086c0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%mapped = linalg.map ins(%arg0, %arg0 : tensor<?x?x?x?xi32>, tensor<?x?x?x?xi32>) outs(%cast : tensor<?x?x?x?xi32>) {regionfuzz.target}`"
// firstDifference.expected: "3 in element 2"
// firstDifference.after: "`%unpack = linalg.unpack %13 inner_dims_pos = [1, 3] inner_tiles = [2, 2] into %cast : tensor<?x?x?x?x2x2xi32> -> tensor<?x?x?x?xi32>`"
// firstDifference.actual: "17 in element 2"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.map","tensor.cast"]
module {
  func.func @f0(%arg0: tensor<?x?x?x?xi32> {regionfuzz.value = dense<[[[[1, 2, 3, 4], [5, 6, 7, 8]], [[9, 10, 11, 12], [13, 14, 15, 16]], [[17, 18, 19, 20], [21, 22, 23, 24]]], [[[25, 26, 27, 28], [29, 30, 31, 32]], [[33, 34, 35, 36], [37, 38, 39, 40]], [[41, 42, 43, 44], [45, 46, 47, 48]]]]> : tensor<2x3x2x4xi32>}) -> tensor<?x?x?x?xi32> {
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %0 = tensor.empty(%c3, %c2) : tensor<2x?x?x4xi32>
    %cast = tensor.cast %0 : tensor<2x?x?x4xi32> to tensor<?x?x?x?xi32>
    %mapped = linalg.map ins(%arg0, %arg0 : tensor<?x?x?x?xi32>, tensor<?x?x?x?xi32>) outs(%cast : tensor<?x?x?x?xi32>) {regionfuzz.target}
      (%in: i32, %in_0: i32, %init: i32) {
        linalg.yield %in : i32
      }
    return %mapped : tensor<?x?x?x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.map"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 2, 0, 2] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [3, 0, 2, 1] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3670622598
// id: "c76af3ccb4b0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.floor {regionfuzz.target} ins(%arg0 : tensor<2x3xf64>) outs(%arg2 : tensor<?x?xf64>) -> tensor<?x?xf64>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %3 inner_dims_pos = [1] inner_tiles = [1] into %arg2 : tensor<?x?x1xf64> -> tensor<?x?xf64>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.floor"]
module {
  func.func @f0(%arg0: tensor<2x3xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00]]> : tensor<2x3xf64>}, %arg1: f64 {regionfuzz.value = 1.000000e+00 : f64}, %arg2: tensor<?x?xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00]]> : tensor<2x3xf64>}) -> tensor<?x?xf64> {
    %0 = linalg.floor {regionfuzz.target} ins(%arg0 : tensor<2x3xf64>) outs(%arg2 : tensor<?x?xf64>) -> tensor<?x?xf64>
    return %0 : tensor<?x?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.floor"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 1] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2710233349
// id: "fe41849d5071"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.log {regionfuzz.target} ins(%arg2 : tensor<?x?xf32>) outs(%arg1 : tensor<?x?xf32>) -> tensor<?x?xf32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %3 inner_dims_pos = [0] inner_tiles = [1] into %arg1 : tensor<?x?x1xf32> -> tensor<?x?xf32>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.log"]
// signature.conditions: ["a dynamic size"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 1.000000e+00 : f32}, %arg1: tensor<?x?xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01, 1.700000e+01, 1.800000e+01]]> : tensor<3x6xf32>}, %arg2: tensor<?x?xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01, 1.700000e+01, 1.800000e+01]]> : tensor<3x6xf32>}) -> tensor<?x?xf32> {
    %0 = linalg.log {regionfuzz.target} ins(%arg2 : tensor<?x?xf32>) outs(%arg1 : tensor<?x?xf32>) -> tensor<?x?xf32>
    return %0 : tensor<?x?xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.log"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [1, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2738817754
// id: "11c41f0c14a4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.elementwise kind=#linalg.elementwise_kind<min_signed> {regionfuzz.target} ins(%arg3, %arg0 : tensor<2x?x2x?xi16>, tensor<2x3x2x2xi16>) outs(%arg2 : `"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %4 inner_dims_pos = [3] inner_tiles = [1] into %arg2 : tensor<?x?x2x2x1xi16> -> tensor<2x?x2x?xi16>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.elementwise"]
module {
  func.func @f0(%arg0: tensor<2x3x2x2xi16> {regionfuzz.value = dense<0> : tensor<2x3x2x2xi16>}, %arg1: i16 {regionfuzz.value = 1 : i16}, %arg2: tensor<2x?x2x?xi16> {regionfuzz.value = dense<0> : tensor<2x3x2x2xi16>}, %arg3: tensor<2x?x2x?xi16> {regionfuzz.value = dense<0> : tensor<2x3x2x2xi16>}) -> tensor<2x?x2x?xi16> {
    %0 = linalg.elementwise kind=#linalg.elementwise_kind<min_signed> {regionfuzz.target} ins(%arg3, %arg0 : tensor<2x?x2x?xi16>, tensor<2x3x2x2xi16>) outs(%arg2 : tensor<2x?x2x?xi16>) -> tensor<2x?x2x?xi16>
    return %0 : tensor<2x?x2x?xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.elementwise"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 0, 0, 1] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 3, 2, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1159258980
// id: "11f1b5cb8474"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.add {regionfuzz.target} ins(%arg0, %arg0 : tensor<2x1x3xi32>, tensor<2x1x3xi32>) outs(%arg1 : tensor<2x1x3xi32>) -> tensor<2x1x3xi32>`"
// firstDifference.expected: "-2147483642 in element 4"
// firstDifference.after: "`%unpack = linalg.unpack %4 inner_dims_pos = [2] inner_tiles = [2] into %arg1 : tensor<2x1x2x2xi32> -> tensor<2x1x3xi32>`"
// firstDifference.actual: "0 in element 4"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.add"]
module {
  func.func @f0(%arg0: tensor<2x1x3xi32> {regionfuzz.value = dense<[[[50529431, -2, 2147483647]], [[2147483647, -2147483642, 4]]]> : tensor<2x1x3xi32>}, %arg1: tensor<2x1x3xi32> {regionfuzz.value = dense<0> : tensor<2x1x3xi32>}) -> tensor<2x1x3xi32> {
    %0 = linalg.add {regionfuzz.target} ins(%arg0, %arg0 : tensor<2x1x3xi32>, tensor<2x1x3xi32>) outs(%arg1 : tensor<2x1x3xi32>) -> tensor<2x1x3xi32>
    return %0 : tensor<2x1x3xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.add"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 0, 2] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [2, 1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=638485727
// id: "308ce3d08d22"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.sub {regionfuzz.target} ins(%arg0, %arg3 : tensor<2x?xi32>, tensor<?x?xi32>) outs(%arg2 : tensor<2x?xi32>) -> tensor<2x?xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %4 inner_dims_pos = [1] inner_tiles = [1] into %arg2 : tensor<?x2x1xi32> -> tensor<2x?xi32>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.sub"]
module {
  func.func @f0(%arg0: tensor<2x?xi32> {regionfuzz.value = dense<0> : tensor<2x8xi32>}, %arg1: i32 {regionfuzz.value = -2 : i32}, %arg2: tensor<2x?xi32> {regionfuzz.value = dense<0> : tensor<2x8xi32>}, %arg3: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<2x8xi32>}) -> tensor<2x?xi32> {
    %0 = linalg.sub {regionfuzz.target} ins(%arg0, %arg3 : tensor<2x?xi32>, tensor<?x?xi32>) outs(%arg2 : tensor<2x?xi32>) -> tensor<2x?xi32>
    return %0 : tensor<2x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.sub"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 1] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3884854137
// id: "423406d27751"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.mul {regionfuzz.target} ins(%arg0, %arg3 : tensor<1x2xi32>, tensor<1x?xi32>) outs(%arg2 : tensor<?x?xi32>) -> tensor<?x?xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %4 inner_dims_pos = [1] inner_tiles = [1] into %arg2 : tensor<?x?x1xi32> -> tensor<?x?xi32>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.mul"]
module {
  func.func @f0(%arg0: tensor<1x2xi32> {regionfuzz.value = dense<0> : tensor<1x2xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<1x2xi32>}, %arg3: tensor<1x?xi32> {regionfuzz.value = dense<0> : tensor<1x2xi32>}) {
    %0 = linalg.mul {regionfuzz.target} ins(%arg0, %arg3 : tensor<1x2xi32>, tensor<1x?xi32>) outs(%arg2 : tensor<?x?xi32>) -> tensor<?x?xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.mul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 1] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=985051693
// id: "688cc835d8d3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.div_unsigned {regionfuzz.target} ins(%arg2, %cst : tensor<?x?xi8>, tensor<2x4xi8>) outs(%arg1 : tensor<?x?xi8>) -> tensor<?x?xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %4 inner_dims_pos = [1] inner_tiles = [1] into %arg1 : tensor<?x?x1xi8> -> tensor<?x?xi8>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.div_unsigned"]
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{regionfuzz.value = 1 : i8}, {regionfuzz.value = dense<0> : tensor<2x4xi8>}, {regionfuzz.value = dense<0> : tensor<2x4xi8>}], function_type = (i8, tensor<?x?xi8>, tensor<?x?xi8>) -> (), sym_name = "f0"}> ({
  ^bb0(%arg1: i8, %arg2: tensor<?x?xi8>, %arg3: tensor<?x?xi8>):
    %4 = "arith.constant"() <{value = dense<0> : tensor<2x4xi8>}> : () -> tensor<2x4xi8>
    %5 = "linalg.div_unsigned"(%arg3, %4, %arg2) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg4: i8, %arg5: i8, %arg6: i8):
      "linalg.yield"(%arg1) : (i8) -> ()
    }) {regionfuzz.target} : (tensor<?x?xi8>, tensor<2x4xi8>, tensor<?x?xi8>) -> tensor<?x?xi8>
    "func.return"() : () -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {regionfuzz.target}, ops = ["linalg.div_unsigned"]}> : (!transform.any_op) -> !transform.any_op
      %1 = "transform.structured.pack"(%0) <{static_packed_sizes = array<i64: 0, 1>}> : (!transform.any_op) -> !transform.any_op
      %2 = "transform.get_producer_of_operand"(%1) <{operand_number = 2 : i64}> : (!transform.any_op) -> !transform.any_op
      %3:3 = "transform.structured.pack_transpose"(%2, %1) <{outer_perm = array<i64: 1, 0>}> : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {regionfuzz.schedule, transform.with_named_sequence} : () -> ()
}) : () -> ()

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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3445362018
// id: "8be0ddfda7f9"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.powf {regionfuzz.target} ins(%arg0, %cst : tensor<?x?xf64>, tensor<2x4xf64>) outs(%arg0 : tensor<?x?xf64>) -> tensor<?x?xf64>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %4 inner_dims_pos = [0] inner_tiles = [1] into %arg0 : tensor<?x?x1xf64> -> tensor<?x?xf64>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.powf"]
module {
  func.func @f0(%arg0: tensor<?x?xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]]> : tensor<2x4xf64>}, %arg1: f64 {regionfuzz.value = 1.000000e+00 : f64}) -> tensor<?x?xf64> {
    %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]]> : tensor<2x4xf64>
    %0 = linalg.powf {regionfuzz.target} ins(%arg0, %cst : tensor<?x?xf64>, tensor<2x4xf64>) outs(%arg0 : tensor<?x?xf64>) -> tensor<?x?xf64>
    return %0 : tensor<?x?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.powf"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [1, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1584640523
// id: "8e328e0dd818"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.log {regionfuzz.target} ins(%arg0 : tensor<2x2x2xf64>) outs(%arg1 : tensor<2x?x2xf64>) -> tensor<2x?x2xf64>`"
// firstDifference.expected: "2 in element 1"
// firstDifference.after: "`%unpack = linalg.unpack %3 inner_dims_pos = [2] inner_tiles = [1] into %arg1 : tensor<2x?x2x1xf64> -> tensor<2x?x2xf64>`"
// firstDifference.actual: "5 in element 1"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.log"]
module {
  func.func @f0(%arg0: tensor<2x2x2xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf64>}, %arg1: tensor<2x?x2xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf64>}) -> tensor<2x?x2xf64> {
    %0 = linalg.log {regionfuzz.target} ins(%arg0 : tensor<2x2x2xf64>) outs(%arg1 : tensor<2x?x2xf64>) -> tensor<2x?x2xf64>
    return %0 : tensor<2x?x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.log"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 0, 1] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [2, 1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3659256142
// id: "a6d7b5f574f6"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%broadcasted = linalg.broadcast ins(%arg0 : tensor<?x?xi32>) outs(%arg1 : tensor<?x?x?xi32>) dimensions = [2]  {regionfuzz.target}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %3 inner_dims_pos = [1] inner_tiles = [1] into %arg1 : tensor<?x?x?x1xi32> -> tensor<?x?x?xi32>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.broadcast"]
// signature.conditions: ["a dynamic size"]
module {
  func.func @f0(%arg0: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<5x8xi32>}, %arg1: tensor<?x?x?xi32> {regionfuzz.value = dense<0> : tensor<5x8x6xi32>}) {
    %broadcasted = linalg.broadcast ins(%arg0 : tensor<?x?xi32>) outs(%arg1 : tensor<?x?x?xi32>) dimensions = [2]  {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.broadcast"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 1, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [0, 2, 1] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4251789661
// id: "c306baa0187d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d2, d4)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>], iterator_type`"
// firstDifference.expected: "7 in element 12"
// firstDifference.after: "`%unpack = linalg.unpack %15 inner_dims_pos = [0, 2, 3, 4] inner_tiles = [2, 2, 2, 3] into %0 : tensor<?x?x?x?x?x2x2x2x3xf32> -> tensor<?x?x?x?x?xf32>`"
// firstDifference.actual: "19 in element 12"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","tensor.empty"]
#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d2, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: tensor<?x?x?xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00]], [[1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01, 1.800000e+01]], [[1.900000e+01, 2.000000e+01, 2.100000e+01], [2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01]]]> : tensor<3x3x3xf32>}, %arg1: index {regionfuzz.value = 3 : index}, %arg2: index {regionfuzz.value = 3 : index}, %arg3: index {regionfuzz.value = 3 : index}) -> tensor<?x?x?x?x?xf32> {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0 = tensor.empty(%arg1, %c1, %arg3, %c2, %arg2) : tensor<?x?x?x?x?xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%arg0 : tensor<?x?x?xf32>) outs(%0 : tensor<?x?x?x?x?xf32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x?x?x?x?xf32>
    return %1 : tensor<?x?x?x?x?xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [2, 0, 2, 2, 3] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [2, 4, 0, 1, 3] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3372036720
// id: "fbf03ac695a2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.exp {regionfuzz.target} ins(%arg2 : tensor<?x?x2xf64>) outs(%arg1 : tensor<2x?x?xf64>) -> tensor<2x?x?xf64>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %3 inner_dims_pos = [2] inner_tiles = [1] into %arg1 : tensor<?x?x2x1xf64> -> tensor<2x?x?xf64>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.exp"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 1.000000e+00 : f64}, %arg1: tensor<2x?x?xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00]], [[7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01]]]> : tensor<2x3x2xf64>}, %arg2: tensor<?x?x2xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00]], [[7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01]]]> : tensor<2x3x2xf64>}) -> tensor<2x?x?xf64> {
    %0 = linalg.exp {regionfuzz.target} ins(%arg2 : tensor<?x?x2xf64>) outs(%arg1 : tensor<2x?x?xf64>) -> tensor<2x?x?xf64>
    return %0 : tensor<2x?x?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.exp"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 0, 1] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 2, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2671818764
// id: "0a7b1bba3758"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>, regionfuzz.target} ins(%arg0, %arg1 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%arg0 : tensor<2x2xi32>)`"
// firstDifference.expected: "128 in element 1"
// firstDifference.after: "`%unpack = linalg.unpack %3 inner_dims_pos = [1] inner_tiles = [1] into %arg0 : tensor<2x2x1xi32> -> tensor<2x2xi32>`"
// firstDifference.actual: "2080060105 in element 1"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<[[-2, 128], [2080060105, 2147483647]]> : tensor<2x2xi32>}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}) -> tensor<2x2xi32> {
    %0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>, regionfuzz.target} ins(%arg0, %arg1 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%arg0 : tensor<2x2xi32>) -> tensor<2x2xi32>
    return %0 : tensor<2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 1, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3406190480
// id: "37d689bcae3e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.round {regionfuzz.target} ins(%arg0 : tensor<8x4xbf16>) outs(%arg1 : tensor<8x4xbf16>) -> tensor<8x4xbf16>`"
// firstDifference.expected: "2 in element 1"
// firstDifference.after: "`%unpack = linalg.unpack %3 inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<4x4x2xbf16> -> tensor<8x4xbf16>`"
// firstDifference.actual: "9 in element 1"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.round"]
module {
  func.func @f0(%arg0: tensor<8x4xbf16> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01]]> : tensor<8x4xbf16>}, %arg1: tensor<8x4xbf16> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01]]> : tensor<8x4xbf16>}) -> tensor<8x4xbf16> {
    %0 = linalg.round {regionfuzz.target} ins(%arg0 : tensor<8x4xbf16>) outs(%arg1 : tensor<8x4xbf16>) -> tensor<8x4xbf16>
    return %0 : tensor<8x4xbf16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.round"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [2, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2776690005
// id: "5872372401da"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.sub {regionfuzz.target} ins(%arg0, %cst : tensor<4x2x2xi32>, tensor<4x2x2xi32>) outs(%arg0 : tensor<4x2x2xi32>) -> tensor<4x2x2xi32>`"
// firstDifference.expected: "0 in element 2"
// firstDifference.after: "`%unpack = linalg.unpack %4 inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<2x2x2x2xi32> -> tensor<4x2x2xi32>`"
// firstDifference.actual: "2 in element 2"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.sub"]
module {
  func.func @f1(%arg0: tensor<4x2x2xi32> {regionfuzz.value = dense<[[[-2147483648, 5], [0, 0]], [[4, -1177249690], [162167561, 549375352]], [[2, 4], [2008151207, 2]], [[-852656117, -2147483648], [1033063624, -1]]]> : tensor<4x2x2xi32>}) -> tensor<4x2x2xi32> {
    %cst = arith.constant dense<0> : tensor<4x2x2xi32>
    %0 = linalg.sub {regionfuzz.target} ins(%arg0, %cst : tensor<4x2x2xi32>, tensor<4x2x2xi32>) outs(%arg0 : tensor<4x2x2xi32>) -> tensor<4x2x2xi32>
    return %0 : tensor<4x2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.sub"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [2, 0, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0, 2] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2414695615
// id: "72ac525fc53f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%1 = linalg.elementwise kind=#linalg.elementwise_kind<abs> {regionfuzz.target} ins(%arg0 : tensor<?x?x?xf64>) outs(%0 : tensor<?x?x?xf64>) -> tensor<?x?x?xf64>`"
// firstDifference.expected: "2 in element 1"
// firstDifference.after: "`%unpack = linalg.unpack %10 inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %0 : tensor<?x?x?x2x2xf64> -> tensor<?x?x?xf64>`"
// firstDifference.actual: "5 in element 1"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.elementwise","tensor.empty"]
module {
  func.func @f0(%arg0: tensor<?x?x?xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]], [[9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01]], [[1.700000e+01, 1.800000e+01], [1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01], [2.300000e+01, 2.400000e+01]]]> : tensor<3x4x2xf64>}, %arg1: index {regionfuzz.value = 4 : index}, %arg2: index {regionfuzz.value = 3 : index}) -> tensor<?x?x?xf64> {
    %c2 = arith.constant 2 : index
    %0 = tensor.empty(%arg2, %arg1, %c2) : tensor<?x?x?xf64>
    %1 = linalg.elementwise kind=#linalg.elementwise_kind<abs> {regionfuzz.target} ins(%arg0 : tensor<?x?x?xf64>) outs(%0 : tensor<?x?x?xf64>) -> tensor<?x?x?xf64>
    return %1 : tensor<?x?x?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.elementwise"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [2, 2, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [2, 0, 1] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=609330555
// id: "7363af1a3016"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%mapped = linalg.map ins(%arg1 : tensor<?x?x?x1xf64>) outs(%arg1 : tensor<?x?x?x1xf64>) {regionfuzz.target}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %3 inner_dims_pos = [3] inner_tiles = [1] into %arg1 : tensor<?x?x?x1x1xf64> -> tensor<?x?x?x1xf64>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.map"]
// signature.conditions: ["a dynamic size"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 5.000000e+00 : f64}, %arg1: tensor<?x?x?x1xf64> {regionfuzz.value = dense<[[[[1.000000e+00], [2.000000e+00], [3.000000e+00], [4.000000e+00], [5.000000e+00], [6.000000e+00], [7.000000e+00]], [[8.000000e+00], [9.000000e+00], [1.000000e+01], [1.100000e+01], [1.200000e+01], [1.300000e+01], [1.400000e+01]], [[1.500000e+01], [1.600000e+01], [1.700000e+01], [1.800000e+01], [1.900000e+01], [2.000000e+01], [2.100000e+01]], [[2.200000e+01], [2.300000e+01], [2.400000e+01], [2.500000e+01], [2.600000e+01], [2.700000e+01], [2.800000e+01]], [[2.900000e+01], [3.000000e+01], [3.100000e+01], [3.200000e+01], [3.300000e+01], [3.400000e+01], [3.500000e+01]], [[3.600000e+01], [3.700000e+01], [3.800000e+01], [3.900000e+01], [4.000000e+01], [4.100000e+01], [4.200000e+01]], [[4.300000e+01], [4.400000e+01], [4.500000e+01], [4.600000e+01], [4.700000e+01], [4.800000e+01], [4.900000e+01]], [[5.000000e+01], [5.100000e+01], [5.200000e+01], [5.300000e+01], [5.400000e+01], [5.500000e+01], [5.600000e+01]], [[5.700000e+01], [5.800000e+01], [5.900000e+01], [6.000000e+01], [6.100000e+01], [6.200000e+01], [6.300000e+01]], [[6.400000e+01], [6.500000e+01], [6.600000e+01], [6.700000e+01], [6.800000e+01], [6.900000e+01], [7.000000e+01]]], [[[7.100000e+01], [7.200000e+01], [7.300000e+01], [7.400000e+01], [7.500000e+01], [7.600000e+01], [7.700000e+01]], [[7.800000e+01], [7.900000e+01], [8.000000e+01], [8.100000e+01], [8.200000e+01], [8.300000e+01], [8.400000e+01]], [[8.500000e+01], [8.600000e+01], [8.700000e+01], [8.800000e+01], [8.900000e+01], [9.000000e+01], [9.100000e+01]], [[9.200000e+01], [9.300000e+01], [9.400000e+01], [9.500000e+01], [9.600000e+01], [9.700000e+01], [9.800000e+01]], [[9.900000e+01], [1.000000e+02], [1.010000e+02], [1.020000e+02], [1.030000e+02], [1.040000e+02], [1.050000e+02]], [[1.060000e+02], [1.070000e+02], [1.080000e+02], [1.090000e+02], [1.100000e+02], [1.110000e+02], [1.120000e+02]], [[1.130000e+02], [1.140000e+02], [1.150000e+02], [1.160000e+02], [1.170000e+02], [1.180000e+02], [1.190000e+02]], [[1.200000e+02], [1.210000e+02], [1.220000e+02], [1.230000e+02], [1.240000e+02], [1.250000e+02], [1.260000e+02]], [[1.270000e+02], [1.280000e+02], [1.290000e+02], [1.300000e+02], [1.310000e+02], [1.320000e+02], [1.330000e+02]], [[1.340000e+02], [1.350000e+02], [1.360000e+02], [1.370000e+02], [1.380000e+02], [1.390000e+02], [1.400000e+02]]]]> : tensor<2x10x7x1xf64>}) -> tensor<?x?x?x1xf64> {
    %mapped = linalg.map ins(%arg1 : tensor<?x?x?x1xf64>) outs(%arg1 : tensor<?x?x?x1xf64>) {regionfuzz.target}
      (%in: f64, %init: f64) {
        linalg.yield %arg0 : f64
      }
    return %mapped : tensor<?x?x?x1xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.map"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 0, 0, 1] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 2, 0, 3] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1141796452
// id: "c11808cd8be3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_transpose"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.rsqrt {regionfuzz.target} ins(%arg0 : tensor<4x16xf64>) outs(%arg1 : tensor<4x16xf64>) -> tensor<4x16xf64>`"
// firstDifference.expected: "5 in element 4"
// firstDifference.after: "`%unpack = linalg.unpack %3 inner_dims_pos = [1] inner_tiles = [4] into %arg1 : tensor<4x4x4xf64> -> tensor<4x16xf64>`"
// firstDifference.actual: "17 in element 4"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_transpose"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.rsqrt"]
module {
  func.func @f0(%arg0: tensor<4x16xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01, 2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01, 2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01, 2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01], [3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01, 3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01, 4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01, 4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01], [4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01, 5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01, 5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01, 6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01]]> : tensor<4x16xf64>}, %arg1: tensor<4x16xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01, 2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01, 2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01, 2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01], [3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01, 3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01, 4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01, 4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01], [4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01, 5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01, 5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01, 6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01]]> : tensor<4x16xf64>}) -> tensor<4x16xf64> {
    %0 = linalg.rsqrt {regionfuzz.target} ins(%arg0 : tensor<4x16xf64>) outs(%arg1 : tensor<4x16xf64>) -> tensor<4x16xf64>
    return %0 : tensor<4x16xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.rsqrt"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 4] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
