// regionfuzz-fault: version=1
// fault: A producer whose body has effects is run again where it is fused.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3693805988
// id: "0818ba7e53cc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "cloneOpAndUpdateDestinationArgs"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "no op"
// firstDifference.expected: "no further call"
// firstDifference.after: "`func.call @opaque0() : () -> ()`"
// firstDifference.actual: "@opaque0()"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "the result computes something else"
// signature.context: ["a nested region","linalg.generic"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func private @opaque0()
  func.func @f1(%arg0: tensor<?xi8> {regionfuzz.value = dense<4> : tensor<2xi8>}, %arg1: i8 {regionfuzz.value = 7 : i8}, %arg2: i8 {regionfuzz.value = 7 : i8}, %arg3: i8 {regionfuzz.value = 6 : i8}, %arg4: tensor<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}) -> tensor<2xi8> {
    %c0_i8 = arith.constant 0 : i8
    %c4_i8 = arith.constant 4 : i8
    %cst = arith.constant dense<0> : tensor<2xi8>
    %0 = scf.for %arg5 = %c0_i8 to %arg3 step %c4_i8 iter_args(%arg6 = %cst) -> (tensor<2xi8>)  : i8 {
      func.call @opaque0() : () -> ()
      scf.yield %arg4 : tensor<2xi8>
    }
    %1:2 = linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel"]} ins(%0, %arg3 : tensor<2xi8>, i8) outs(%0, %arg0 : tensor<2xi8>, tensor<?xi8>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %out: i8, %out_1: i8):
      linalg.yield %arg2, %arg1 : i8, i8
    } -> (tensor<2xi8>, tensor<?xi8>)
    return %1#0 : tensor<2xi8>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=136944048
// id: "0c0c31522aee"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "cloneOpAndUpdateDestinationArgs"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%1 = memref.load %arg0[%c0] : memref<2xindex>`"
// firstDifference.expected: "5"
// firstDifference.after: "`%3 = memref.load %arg0[%c0] : memref<2xindex>`"
// firstDifference.actual: "10"
// ops: 19
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "the result computes something else"
// signature.context: ["a nested region","linalg.transpose"]
module {
  func.func @f0(%arg0: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg1: tensor<1x2x2xi8> {regionfuzz.value = dense<0> : tensor<1x2x2xi8>}, %arg2: tensor<2x1x2xi8> {regionfuzz.value = dense<0> : tensor<2x1x2xi8>}, %arg3: tensor<2x2x1xi8> {regionfuzz.value = dense<0> : tensor<2x2x1xi8>}, %arg4: tensor<1x2x2xi8> {regionfuzz.value = dense<0> : tensor<1x2x2xi8>}, %arg5: index {regionfuzz.value = 5 : index}) -> tensor<2x1x2xi8> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg6 = %c0 to %c2 step %c1 iter_args(%arg7 = %arg1) -> (tensor<1x2x2xi8>) {
      %1 = memref.load %arg0[%c0] : memref<2xindex>
      %2 = arith.addi %1, %arg5 : index
      memref.store %2, %arg0[%c0] : memref<2xindex>
      scf.yield %arg4 : tensor<1x2x2xi8>
    }
    %transposed = linalg.transpose ins(%0 : tensor<1x2x2xi8>) outs(%arg3 : tensor<2x2x1xi8>) permutation = [2, 1, 0]
    %transposed_0 = linalg.transpose ins(%transposed : tensor<2x2x1xi8>) outs(%arg2 : tensor<2x1x2xi8>) permutation = [0, 2, 1]  {regionfuzz.target}
    return %transposed_0 : tensor<2x1x2xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.transpose"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=401862594
// id: "0cdc96291f79"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.test.fuse_and_yield"
// function: "cloneOpAndUpdateDestinationArgs"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "the entry"
// firstDifference.expected: "no further call"
// firstDifference.after: "`func.call @observe() : () -> ()`"
// firstDifference.actual: "@observe()"
// ops: 14
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.test.fuse_and_yield"
// signature.symptom: "the result computes something else"
// signature.context: ["a nested region","linalg.elementwise"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: i1 {regionfuzz.value = true}, %arg2: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg3: i32 {regionfuzz.value = 0 : i32}, %arg4: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg5: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}) -> tensor<2x2xi32> {
    %0 = scf.if %arg1 -> (tensor<2x2xi32>) {
      func.call @observe() : () -> ()
      scf.yield %arg5 : tensor<2x2xi32>
    } else {
      scf.yield %arg4 : tensor<2x2xi32>
    }
    %1 = linalg.elementwise kind=#linalg.elementwise_kind<add> indexing_maps = [#map, #map1, #map] {regionfuzz.target} ins(%0, %arg0 : tensor<2x2xi32>, tensor<2xi32>) outs(%arg2 : tensor<2x2xi32>) -> tensor<2x2xi32>
    return %1 : tensor<2x2xi32>
  }
  func.func private @observe()
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.elementwise"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transfomed, %loops = transform.test.fuse_and_yield %0 [2, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
