// regionfuzz-fault: version=1
// fault: The producer of an accumulator is fused into a loop over the reduction, and so runs again in each tile.
// upstream: 58398

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1156338374
// id: "ac6ff3c97572"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%1 = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] {regionfuzz.ta`"
// firstDifference.expected: "10 in element 0"
// firstDifference.after: "`%0 = scf.for %arg3 = %c0_1 to %dim step %c1_2 iter_args(%arg4 = %arg1) -> (tensor<2x2xi32>) {...}`"
// firstDifference.actual: "9 in element 0"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction","linalg.fill"]
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<?x?xi32> {regionfuzz.value = dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg2: i32 {regionfuzz.value = 3 : i32}) -> tensor<2x2xi32> {
    %cst = arith.constant dense<[1, 2]> : tensor<2xi32>
    %0 = linalg.fill ins(%arg2 : i32) outs(%arg1 : tensor<2x2xi32>) -> tensor<2x2xi32>
    %1 = linalg.matmul indexing_maps = [#map, #map1, #map2] {regionfuzz.target} ins(%arg0, %cst : tensor<?x?xi32>, tensor<2xi32>) outs(%0 : tensor<2x2xi32>) -> tensor<2x2xi32>
    return %1 : tensor<2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1718444658
// id: "e10704ca0923"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%1 = linalg.conv_3d {regionfuzz.target} ins(%arg2, %cast : tensor<?x?x2xi32>, tensor<?x?x?xi32>) outs(%0 : tensor<1x?x2xi32>) -> tensor<1x?x2xi32>`"
// firstDifference.expected: "16 in element 0"
// firstDifference.after: "`%1 = scf.for %arg4 = %c0_8 to %c2_9 step %c1_10 iter_args(%arg5 = %arg1) -> (tensor<1x?x2xi32>) {...}`"
// firstDifference.actual: "8 in element 0"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "the result computes something else"
// signature.context: ["a convolution","linalg.fill","tensor.cast"]
module {
  func.func @f0(%arg0: tensor<2x2x1xi32> {regionfuzz.value = dense<0> : tensor<2x2x1xi32>}, %arg1: tensor<1x?x2xi32> {regionfuzz.value = dense<0> : tensor<1x6x2xi32>}, %arg2: tensor<?x?x2xi32> {regionfuzz.value = dense<0> : tensor<3x7x2xi32>}, %arg3: i32 {regionfuzz.value = 4 : i32}) -> tensor<1x?x2xi32> {
    %c0_i32 = arith.constant 0 : i32
    %cast = tensor.cast %arg0 : tensor<2x2x1xi32> to tensor<?x?x?xi32>
    %0 = linalg.fill ins(%c0_i32 : i32) outs(%arg1 : tensor<1x?x2xi32>) -> tensor<1x?x2xi32>
    %1 = linalg.conv_3d {regionfuzz.target} ins(%arg2, %cast : tensor<?x?x2xi32>, tensor<?x?x?xi32>) outs(%0 : tensor<1x?x2xi32>) -> tensor<1x?x2xi32>
    return %1 : tensor<1x?x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_3d"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 0, 0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1614549205
// id: "e145467edc64"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%1 = linalg.conv_2d_nchw_fchw_q {dilations = dense<1> : tensor<2xi64>, regionfuzz.target, strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg2 : t`"
// firstDifference.expected: "8 in element 0"
// firstDifference.after: "`%0 = scf.for %arg5 = %c0 to %c2 step %c1 iter_args(%arg6 = %arg3) -> (tensor<2x2x1x1xi32>) {...}`"
// firstDifference.actual: "4 in element 0"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "the result computes something else"
// signature.context: ["a convolution","linalg.fill"]
module {
  func.func @f0(%arg0: tensor<2x2x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2x2xi8>}, %arg1: tensor<2x2x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2x2xi8>}, %arg2: i32 {regionfuzz.value = -1 : i32}, %arg3: tensor<2x2x1x1xi32> {regionfuzz.value = dense<0> : tensor<2x2x1x1xi32>}, %arg4: i32 {regionfuzz.value = 1 : i32}) -> tensor<2x2x1x1xi32> {
    %c0_i32 = arith.constant 0 : i32
    %0 = linalg.fill ins(%c0_i32 : i32) outs(%arg3 : tensor<2x2x1x1xi32>) -> tensor<2x2x1x1xi32>
    %1 = linalg.conv_2d_nchw_fchw_q {dilations = dense<1> : tensor<2xi64>, regionfuzz.target, strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg2 : tensor<2x2x2x2xi8>, tensor<2x2x2x2xi8>, i32, i32) outs(%0 : tensor<2x2x1x1xi32>) -> tensor<2x2x1x1xi32>
    return %1 : tensor<2x2x1x1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nchw_fchw_q"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 0, 0, 0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2000090899
// id: "2a69d89749ee"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%1 = linalg.quantized_batch_matmul {regionfuzz.target} ins(%arg1, %arg2, %arg0, %arg0 : tensor<2x2x2xi8>, tensor<2x2x2xi8>, i32, i32) outs(%0 : tensor<2x2x2xi32`"
// firstDifference.expected: "7 in element 0"
// firstDifference.after: "`%0 = scf.for %arg5 = %c0 to %c2 step %c1 iter_args(%arg6 = %arg3) -> (tensor<2x2x2xi32>) {...}`"
// firstDifference.actual: "6 in element 0"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.fill","linalg.quantized_batch_matmul"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 5 : i32}, %arg1: tensor<2x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2xi8>}, %arg2: tensor<2x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2xi8>}, %arg3: tensor<2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}, %arg4: i32 {regionfuzz.value = 1 : i32}) -> tensor<2x2x2xi32> {
    %0 = linalg.fill ins(%arg0 : i32) outs(%arg3 : tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
    %1 = linalg.quantized_batch_matmul {regionfuzz.target} ins(%arg1, %arg2, %arg0, %arg0 : tensor<2x2x2xi8>, tensor<2x2x2xi8>, i32, i32) outs(%0 : tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
    return %1 : tensor<2x2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.quantized_batch_matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2189330149
// id: "b5ef404fd43a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 1 of 'linalg.reduce'"
// firstDifference.expected: "6"
// firstDifference.after: "argument 1 of 'linalg.reduce'"
// firstDifference.actual: "2"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.fill","linalg.reduce"]
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>}, %arg1: tensor<i32> {regionfuzz.value = dense<2147483647> : tensor<i32>}) -> tensor<i32> {
    %c0_i32 = arith.constant 0 : i32
    %0 = linalg.fill ins(%c0_i32 : i32) outs(%arg1 : tensor<i32>) -> tensor<i32>
    %reduced = linalg.reduce ins(%arg0 : tensor<2x2xi32>) outs(%0 : tensor<i32>) dimensions = [0, 1]  {regionfuzz.target}
      (%in: i32, %init: i32) {
        %1 = arith.addi %in, %init : i32
        linalg.yield %1 : i32
      }
    return %reduced : tensor<i32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.reduce"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1252992976
// id: "5bf3a18f20ce"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%reduced_0 = linalg.reduce { arith.muli {overflowFlags = #arith.overflow<none>} } ins(%arg2 : tensor<2xi16>) outs(%reduced : tensor<i16>) dimensions = [0]  {reg`"
// firstDifference.expected: "9952"
// firstDifference.after: "`%0 = scf.for %arg4 = %c0 to %c2 step %c1 iter_args(%arg5 = %arg1) -> (tensor<i16>) {...}`"
// firstDifference.actual: "-9264"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.reduce"]
module {
  func.func @f0(%arg0: tensor<1x2xi16> {regionfuzz.value = dense<[[-32762, -13144]]> : tensor<1x2xi16>}, %arg1: tensor<i16> {regionfuzz.value = dense<13812> : tensor<i16>}, %arg2: tensor<2xi16> {regionfuzz.value = dense<[6, 4]> : tensor<2xi16>}, %arg3: i16 {regionfuzz.value = 30452 : i16}) -> tensor<i16> attributes {regionfuzz.environment = 1 : i64} {
    %reduced = linalg.reduce ins(%arg0 : tensor<1x2xi16>) outs(%arg1 : tensor<i16>) dimensions = [0, 1]
      (%in: i16, %init: i16) {
        linalg.yield %arg3 : i16
      }
    %reduced_0 = linalg.reduce { arith.muli {overflowFlags = #arith.overflow<none>} } ins(%arg2 : tensor<2xi16>) outs(%reduced : tensor<i16>) dimensions = [0]  {regionfuzz.target}
    return %reduced_0 : tensor<i16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.reduce"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1435361960
// id: "62c5f2137ba3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%1:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) ->`"
// firstDifference.expected: "14 in element 0"
// firstDifference.after: "`%1:2 = scf.for %arg6 = %c0_4 to %c2 step %c1 iter_args(%arg7 = %arg3, %arg8 = %arg2) -> (tensor<?xi32>, tensor<?xi32>) {...}`"
// firstDifference.actual: "7 in element 0"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.fill","linalg.generic"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: i32 {regionfuzz.value = 0 : i32}, %arg2: tensor<?xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg3: tensor<?xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg4: tensor<?xi32> {regionfuzz.value = dense<1> : tensor<2xi32>}, %arg5: i32 {regionfuzz.value = 7 : i32}) -> tensor<?xi32> {
    %c0_i32 = arith.constant 0 : i32
    %0 = linalg.fill ins(%c0_i32 : i32) outs(%arg2 : tensor<?xi32>) -> tensor<?xi32>
    %1:2 = linalg.generic {indexing_maps = [#map, #map, #map1, #map1, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg0, %arg4 : tensor<2x2xi32>, tensor<2x2xi32>, tensor<?xi32>) outs(%arg3, %0 : tensor<?xi32>, tensor<?xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32, %out_2: i32):
      %2 = arith.addi %arg5, %out_2 : i32
      linalg.yield %arg1, %2 : i32, i32
    } -> (tensor<?xi32>, tensor<?xi32>)
    return %1#1 : tensor<?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3007968322
// id: "6a0ceb4f58db"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, 2, 2, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5, d3)>, affine_map<(`"
// firstDifference.expected: "24 in element 0"
// firstDifference.after: "`%0 = scf.for %arg4 = %c0 to %c2 step %c1 iter_args(%arg5 = %arg3) -> (tensor<2x2x1x4xf32>) {...}`"
// firstDifference.actual: "12 in element 0"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addf","linalg.fill","linalg.generic"]
#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, 2, 2, d5)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5, d3)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<2x4x4x2xf32> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]], [[9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01]], [[1.700000e+01, 1.800000e+01], [1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01], [2.300000e+01, 2.400000e+01]], [[2.500000e+01, 2.600000e+01], [2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01], [3.100000e+01, 3.200000e+01]]], [[[3.300000e+01, 3.400000e+01], [3.500000e+01, 3.600000e+01], [3.700000e+01, 3.800000e+01], [3.900000e+01, 4.000000e+01]], [[4.100000e+01, 4.200000e+01], [4.300000e+01, 4.400000e+01], [4.500000e+01, 4.600000e+01], [4.700000e+01, 4.800000e+01]], [[4.900000e+01, 5.000000e+01], [5.100000e+01, 5.200000e+01], [5.300000e+01, 5.400000e+01], [5.500000e+01, 5.600000e+01]], [[5.700000e+01, 5.800000e+01], [5.900000e+01, 6.000000e+01], [6.100000e+01, 6.200000e+01], [6.300000e+01, 6.400000e+01]]]]> : tensor<2x4x4x2xf32>}, %arg1: tensor<2x2x4xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]], [[9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]]]> : tensor<2x2x4xf32>}, %arg2: f32 {regionfuzz.value = 6.000000e+00 : f32}, %arg3: tensor<2x2x1x4xf32> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]]], [[[9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01]], [[1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]]]]> : tensor<2x2x1x4xf32>}) -> tensor<2x2x1x4xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %0 = linalg.fill ins(%cst : f32) outs(%arg3 : tensor<2x2x1x4xf32>) -> tensor<2x2x1x4xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x4x4x2xf32>, tensor<2x2x4xf32>) outs(%0 : tensor<2x2x1x4xf32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %2 = arith.addf %arg2, %out : f32
      linalg.yield %2 : f32
    } -> tensor<2x2x1x4xf32>
    return %1 : tensor<2x2x1x4xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 0, 0, 0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1125743369
// id: "eeab434cff13"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%1 = linalg.quantized_matmul {regionfuzz.target} ins(%cst, %arg0, %c1_i32, %arg2 : tensor<2x2xi8>, tensor<2x2xi8>, i32, i32) outs(%0 : tensor<2x2xi32>) -> tenso`"
// firstDifference.expected: "14 in element 0"
// firstDifference.after: "`%0 = scf.for %arg4 = %c0 to %c2 step %c1 iter_args(%arg5 = %arg1) -> (tensor<2x2xi32>) {...}`"
// firstDifference.actual: "8 in element 0"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.fill","linalg.quantized_matmul"]
module {
  func.func @f0(%arg0: tensor<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg2: i32 {regionfuzz.value = 2 : i32}, %arg3: i32 {regionfuzz.value = 6 : i32}) -> tensor<2x2xi32> {
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<0> : tensor<2x2xi8>
    %0 = linalg.fill ins(%arg2 : i32) outs(%arg1 : tensor<2x2xi32>) -> tensor<2x2xi32>
    %1 = linalg.quantized_matmul {regionfuzz.target} ins(%cst, %arg0, %c1_i32, %arg2 : tensor<2x2xi8>, tensor<2x2xi8>, i32, i32) outs(%0 : tensor<2x2xi32>) -> tensor<2x2xi32>
    return %1 : tensor<2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.quantized_matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2298621387
// id: "cf36ef69875c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d3, d4, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d2, d3, `"
// firstDifference.expected: "36 in element 0"
// firstDifference.after: "`%0 = scf.for %arg4 = %c0 to %c2 step %c1 iter_args(%arg5 = %arg3) -> (tensor<2x2x2x2x1xi32>) {...}`"
// firstDifference.actual: "18 in element 0"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","linalg.fill","linalg.generic"]
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d3, d4, d6)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d2, d3, d6)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d4, d5)>
module {
  func.func @f0(%arg0: tensor<2x2x2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2x2x2xi32>}, %arg1: tensor<2x2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2x2xi32>}, %arg2: i32 {regionfuzz.value = 9 : i32}, %arg3: tensor<2x2x2x2x1xi32> {regionfuzz.value = dense<0> : tensor<2x2x2x2x1xi32>}) -> tensor<2x2x2x2x1xi32> {
    %c0_i32 = arith.constant 0 : i32
    %0 = linalg.fill ins(%c0_i32 : i32) outs(%arg3 : tensor<2x2x2x2x1xi32>) -> tensor<2x2x2x2x1xi32>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x2x2x2x2xi32>, tensor<2x2x2x2xi32>) outs(%0 : tensor<2x2x2x2x1xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %2 = arith.addi %out, %arg2 : i32
      linalg.yield %2 : i32
    } -> tensor<2x2x2x2x1xi32>
    return %1 : tensor<2x2x2x2x1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 0, 0, 0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2412551511
// id: "9fa9796a7b5b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>, affine_map<(d0) -> ()>], iterator_types = [\"reduction\"]} ins(%arg0, %arg`"
// firstDifference.expected: "15"
// firstDifference.after: "`%0 = scf.for %arg5 = %c0 to %c2 step %c1 iter_args(%arg6 = %arg1) -> (tensor<i8>) {...}`"
// firstDifference.actual: "8"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","linalg.reduce"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: tensor<i8> {regionfuzz.value = dense<8> : tensor<i8>}, %arg2: i8 {regionfuzz.value = 9 : i8}, %arg3: i8 {regionfuzz.value = 1 : i8}, %arg4: i8 {regionfuzz.value = 7 : i8}) -> tensor<i8> {
    %reduced = linalg.reduce ins(%arg0 : tensor<2xi8>) outs(%arg1 : tensor<i8>) dimensions = [0]
      (%in: i8, %init: i8) {
        linalg.yield %arg3 : i8
      }
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["reduction"]} ins(%arg0, %arg2 : tensor<2xi8>, i8) outs(%reduced : tensor<i8>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      %1 = arith.addi %out, %arg4 : i8
      linalg.yield %1 : i8
    } -> tensor<i8>
    return %0 : tensor<i8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2089748055
// id: "d525b70bfd6c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 1 of 'linalg.reduce'"
// firstDifference.expected: "1689751864"
// firstDifference.after: "argument 1 of 'linalg.reduce'"
// firstDifference.actual: "-333572064"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.reduce"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: tensor<?x?xi32> {regionfuzz.value = dense<[[425943232, -620604657, 1599611544], [1806198820, 211387298, 1053128449], [274530780, -2147483648, 1694437060], [-1830558125, 947112877, -2118663685]]> : tensor<4x3xi32>}, %arg1: tensor<i32> {regionfuzz.value = dense<2147483647> : tensor<i32>}, %arg2: tensor<?x?xi32> {regionfuzz.value = dense<[[3, 3, 134, 2147483647, 257], [-2023323925, 1797410269, -2, 0, -1947682668], [5, 8, 5, 127, 4], [6, -2147483642, 2034214970, 6, 7], [964466501, -2092058045, 6, 1, 4], [2147483647, 1846803695, 127, 0, 2147483647]]> : tensor<6x5xi32>}) -> tensor<i32> attributes {regionfuzz.environment = 1 : i64} {
    %reduced = linalg.reduce ins(%arg0 : tensor<?x?xi32>) outs(%arg1 : tensor<i32>) dimensions = [0, 1]
      (%in: i32, %init: i32) {
        %0 = arith.xori %in, %init : i32
        linalg.yield %0 : i32
      }
    %reduced_0 = linalg.reduce { arith.addi {overflowFlags = #arith.overflow<none>} } ins(%arg2 : tensor<?x?xi32>) outs(%reduced : tensor<i32>) dimensions = [0, 1]  {regionfuzz.target}
    return %reduced_0 : tensor<i32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.reduce"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1960631174
// id: "3de77c7eda27"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%reduced = linalg.reduce { arith.minimumf } ins(%arg0 : tensor<2x1x2xf64>) outs(%0 : tensor<1x2xf64>) dimensions = [0]  {regionfuzz.target}`"
// firstDifference.expected: "-inf in element 0"
// firstDifference.after: "`%0 = scf.for %arg2 = %c0 to %c2 step %c1 iter_args(%arg3 = %arg1) -> (tensor<1x2xf64>) {...}`"
// firstDifference.actual: "0 in element 0"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.fill","linalg.reduce"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: tensor<2x1x2xf64> {regionfuzz.value = dense<[[[0xFFF0000000000000, 0.000000e+00]], [[1.000000e+30, -0.000000e+00]]]> : tensor<2x1x2xf64>}, %arg1: tensor<1x2xf64> {regionfuzz.value = dense<[[-1.000000e+00, 5.000000e-01]]> : tensor<1x2xf64>}) -> tensor<1x2xf64> attributes {regionfuzz.environment = 1 : i64} {
    %cst = arith.constant 0.000000e+00 : f64
    %0 = linalg.fill ins(%cst : f64) outs(%arg1 : tensor<1x2xf64>) -> tensor<1x2xf64>
    %reduced = linalg.reduce { arith.minimumf } ins(%arg0 : tensor<2x1x2xf64>) outs(%0 : tensor<1x2xf64>) dimensions = [0]  {regionfuzz.target}
    return %reduced : tensor<1x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.reduce"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [1, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4078865757
// id: "63c2efaf7c42"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 2 of 'linalg.matmul'"
// firstDifference.expected: "-1"
// firstDifference.after: "argument 2 of 'linalg.matmul'"
// firstDifference.actual: "1555871128"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction"]
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x1xi32> {regionfuzz.value = dense<[[-1], [-2147483647]]> : tensor<2x1xi32>}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<[[826071392, -2147483647], [-2147483642, 257]]> : tensor<2x2xi32>}, %arg2: tensor<1x2xi32> {regionfuzz.value = dense<[[1060530258, -2147483648]]> : tensor<1x2xi32>}) -> tensor<1x2xi32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.matmul indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg1 : tensor<2x1xi32>, tensor<2x2xi32>) outs(%arg2 : tensor<1x2xi32>) -> tensor<1x2xi32>
    %1 = linalg.matmul indexing_maps = [#map, #map1, #map2] {regionfuzz.target} ins(%arg0, %arg1 : tensor<2x1xi32>, tensor<2x2xi32>) outs(%0 : tensor<1x2xi32>) -> tensor<1x2xi32>
    return %1 : tensor<1x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
