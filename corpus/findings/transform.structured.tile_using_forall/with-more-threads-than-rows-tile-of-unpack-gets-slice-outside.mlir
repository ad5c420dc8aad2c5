// regionfuzz-fault: version=1
// fault: With more threads than rows, the tile of an unpack gets a slice outside its source.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3249870226
// id: "01e6eaa1a9b3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_forall"
// function: "UnPackOpTiling::getTiledImplementation"
// source: "TilingInterfaceImpl.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [%arg2] into %arg1 {regionfuzz.target} : tensor<?x?x?xi32> -> tensor<2x?xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice = tensor.extract_slice %arg0[%4, 0, 0] [%11, %dim, %arg2] [1, 1, 1] : tensor<?x?x?xi32> to tensor<?x?x?xi32>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_forall"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.unpack"]
// signature.conditions: ["an op that can trap"]
module {
  func.func @f0(%arg0: tensor<?x?x?xi32> {regionfuzz.value = dense<0> : tensor<1x2x2xi32>}, %arg1: tensor<2x?xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg2: index {regionfuzz.value = 2 : index}) -> tensor<2x?xi32> {
    %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [%arg2] into %arg1 {regionfuzz.target} : tensor<?x?x?xi32> -> tensor<2x?xi32>
    return %unpack : tensor<2x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [4, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1409244678
// id: "de348476ee47"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op"
// function: "UnPackOpTiling::getTiledImplementation"
// source: "TilingInterfaceImpl.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "argument 1 of 'func.func'"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`%13 = tensor.empty(%12) : tensor<?xi32>`"
// firstDifference.actual: "poison in element 0"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse_into_containing_op"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.pack","linalg.unpack","tensor.cast","tensor.extract_slice"]
module {
  func.func @f0(%arg0: tensor<1x2xi32> {regionfuzz.value = dense<0> : tensor<1x2xi32>}, %arg1: tensor<?xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg2: index {regionfuzz.value = 2 : index}, %arg3: tensor<2x1xi32> {regionfuzz.value = dense<0> : tensor<2x1xi32>}, %arg4: index {regionfuzz.value = 1 : index}) -> tensor<2x1xi32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg4, %arg2] [1, 1] : tensor<1x2xi32> to tensor<?x?xi32>
    %cast = tensor.cast %extracted_slice : tensor<?x?xi32> to tensor<?x2xi32>
    %unpack = linalg.unpack %cast inner_dims_pos = [0] inner_tiles = [2] into %arg1 {regionfuzz.target2} : tensor<?x2xi32> -> tensor<?xi32>
    %pack = linalg.pack %unpack outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [1] into %arg3 {regionfuzz.target} : tensor<?xi32> -> tensor<2x1xi32>
    return %pack : tensor<2x1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.unpack"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %forall_op : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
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
