// regionfuzz-fault: version=1
// fault: Packing leaves `linalg.index` in the body, where it gives only the outer coordinate.
// upstream: 220505

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3867286348
// id: "ff23e75b75cd"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d2)>], ite`"
// firstDifference.expected: "1 in element 1"
// firstDifference.after: "`%unpack = linalg.unpack %3 inner_dims_pos = [1] inner_tiles = [2] into %arg2 : tensor<2x1x2xi16> -> tensor<2x2xi16>`"
// firstDifference.actual: "0 in element 1"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","linalg.index"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
module {
  func.func @f0(%arg0: tensor<2x2xi16> {regionfuzz.value = dense<0> : tensor<2x2xi16>}, %arg1: tensor<2x2x2xi16> {regionfuzz.value = dense<0> : tensor<2x2x2xi16>}, %arg2: tensor<2x2xi16> {regionfuzz.value = dense<0> : tensor<2x2xi16>}) -> tensor<2x2xi16> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "parallel"]} ins(%arg1, %arg0 : tensor<2x2x2xi16>, tensor<2x2xi16>) outs(%arg2 : tensor<2x2xi16>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i16, %in_0: i16, %out: i16):
      %1 = linalg.index 2 : index
      %2 = arith.index_cast %1 : index to i16
      linalg.yield %2 : i16
    } -> tensor<2x2xi16>
    return %0 : tensor<2x2xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 0, 2] : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=254390736
// id: "706df25cb568"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = [\"pa`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %6 inner_dims_pos = [2] inner_tiles = [2] into %arg0 : tensor<?x?x2x?x2xi32> -> tensor<?x?x?x2xi32>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<?x?x?x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2x2xi32>}) -> tensor<?x?x?x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0 : tensor<?x?x?x2xi32>) outs(%arg0 : tensor<?x?x?x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %out: i32):
      %1 = linalg.index 2 : index
      %2 = arith.index_cast %1 : index to i32
      linalg.yield %2 : i32
    } -> tensor<?x?x?x2xi32>
    return %0 : tensor<?x?x?x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 0, 2, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [0, 1, 3, 2] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=656891208
// id: "a609339c08e7"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"parallel\", \"parallel\"]} ins(%arg1 `"
// firstDifference.expected: "1 in element 1"
// firstDifference.after: "`%unpack = linalg.unpack %4 inner_dims_pos = [1] inner_tiles = [2] into %arg0 : tensor<?x?x2xi16> -> tensor<?x?xi16>`"
// firstDifference.actual: "0 in element 1"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<?x?xi16> {regionfuzz.value = dense<0> : tensor<9x4xi16>}, %arg1: tensor<?x?xi16> {regionfuzz.value = dense<0> : tensor<9x4xi16>}) -> tensor<?x?xi16> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<?x?xi16>) outs(%arg0 : tensor<?x?xi16>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i16, %out: i16):
      %1 = linalg.index 1 : index
      %2 = arith.index_cast %1 : index to i16
      linalg.yield %2 : i16
    } -> tensor<?x?xi16>
    return %0 : tensor<?x?xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 2] : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1321225637
// id: "e68425cf26d1"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>, affine_map<(d0, d1, d2, d3) ->`"
// firstDifference.expected: "1 in element 24"
// firstDifference.after: "`%unpack = linalg.unpack %8 inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<?x?x2x2x2xi32> -> tensor<?x?x2x2xi32>`"
// firstDifference.actual: "0 in element 24"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<?x?x2xi32> {regionfuzz.value = dense<0> : tensor<5x6x2xi32>}, %arg1: tensor<?x?x2x2xi32> {regionfuzz.value = dense<0> : tensor<5x6x2x2xi32>}) -> tensor<?x?x2x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0, %arg0, %arg0 : tensor<?x?x2xi32>, tensor<?x?x2xi32>, tensor<?x?x2xi32>) outs(%arg1 : tensor<?x?x2x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      %1 = linalg.index 0 : index
      %2 = arith.index_castui %1 : index to i32
      linalg.yield %2 : i32
    } -> tensor<?x?x2x2xi32>
    return %0 : tensor<?x?x2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [2, 0, 0, 0] : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3138035302
// id: "326b8074c695"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2`"
// firstDifference.expected: "1 in element 1"
// firstDifference.after: "`%unpack = linalg.unpack %6 inner_dims_pos = [2] inner_tiles = [2] into %arg2 : tensor<?x?x?x2xf64> -> tensor<?x?x?xf64>`"
// firstDifference.actual: "0 in element 1"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<?x?x?xi32> {regionfuzz.value = dense<0> : tensor<4x4x4xi32>}, %arg1: tensor<?x?x?xi32> {regionfuzz.value = dense<0> : tensor<4x4x4xi32>}, %arg2: tensor<?x?x?xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]], [[1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01]], [[3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01], [3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01], [4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01], [4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01]], [[4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01], [5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01], [5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01], [6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01]]]> : tensor<4x4x4xf64>}) -> tensor<?x?x?xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1, %arg0 : tensor<?x?x?xi32>, tensor<?x?x?xi32>) outs(%arg2 : tensor<?x?x?xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: f64):
      %1 = linalg.index 2 : index
      %2 = arith.index_castui %1 : index to i32
      %3 = arith.sitofp %2 : i32 to f64
      linalg.yield %3 : f64
    } -> tensor<?x?x?xf64>
    return %0 : tensor<?x?x?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 0, 2] : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2425467220
// id: "af4d09a347b9"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%1 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%arg3 : tensor<2xf32>) outs(%arg2 `"
// firstDifference.expected: "1 in element 1"
// firstDifference.after: "`%unpack = linalg.unpack %3 inner_dims_pos = [0] inner_tiles = [2] into %arg2 : tensor<1x2xf32> -> tensor<2xf32>`"
// firstDifference.actual: "0 in element 1"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","linalg.index","scf.forall","tensor.parallel_insert_slice"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: tensor<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg3: tensor<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}) -> tensor<2xf32> {
    %0 = scf.forall (%arg4) in (1) shared_outs(%arg5 = %arg0) -> (tensor<2xf32>) {
      %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg3 : tensor<2xf32>) outs(%arg2 : tensor<2xf32>) attrs =  {regionfuzz.target} {
      ^bb0(%in: f32, %out: f32):
        %2 = linalg.index 0 : index
        %3 = arith.index_cast %2 : index to i32
        %4 = arith.sitofp %3 : i32 to f32
        linalg.yield %4 : f32
      } -> tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %1 into %arg5[%arg1] [2] [1] : tensor<2xf32> into tensor<2xf32>
      }
    }
    return %0 : tensor<2xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [2] : (!transform.any_op) -> !transform.any_op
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
