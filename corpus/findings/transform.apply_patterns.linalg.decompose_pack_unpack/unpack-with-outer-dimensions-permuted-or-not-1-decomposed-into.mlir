// regionfuzz-fault: version=1
// fault: An unpack with outer dimensions that are permuted or not 1 is decomposed into slices that do not fit.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=675407111
// id: "21bcb39737d6"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.decompose_pack_unpack: mlir::linalg::DecomposeOuterUnitDimsUnPackOpPattern"
// function: "mlir::linalg::DecomposeOuterUnitDimsUnPackOpPattern::matchAndRewrite"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::DecomposeOuterUnitDimsUnPackOpPattern"
// signature.symptom: "dim_ = _ does not match dim_ = _"
// signature.context: ["linalg.pack","linalg.unpack"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x2x1x2x2xi16>, %arg1: tensor<1x1x2x2x1xi16>, %arg2: tensor<2x1x2xi16>, %arg3: tensor<2x2x1xi16>) -> (tensor<2x2x1xi16>, tensor<1x1x2x2x1xi16>) {
    %pack = linalg.pack %arg2 outer_dims_perm = [1, 2, 0] inner_dims_pos = [2, 0] inner_tiles = [2, 1] into %arg1 : tensor<2x1x2xi16> -> tensor<1x1x2x2x1xi16>
    %unpack = linalg.unpack %arg0 outer_dims_perm = [1, 0, 2] inner_dims_pos = [1, 2] inner_tiles = [2, 2] into %arg3 : tensor<1x2x1x2x2xi16> -> tensor<2x2x1xi16>
    return %unpack, %pack : tensor<2x2x1xi16>, tensor<1x1x2x2x1xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pack_unpack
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=876651043
// id: "13a1cb14b942"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.decompose_pack_unpack: mlir::linalg::DecomposeOuterUnitDimsUnPackOpPattern"
// function: "mlir::linalg::DecomposeOuterUnitDimsUnPackOpPattern::matchAndRewrite"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::DecomposeOuterUnitDimsUnPackOpPattern"
// signature.symptom: "expected _ offset values, got _"
// signature.context: ["linalg.unpack"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x1xi32>, %arg1: tensor<1x2x2x1xi32>) -> tensor<2x2x1xi32> {
    %unpack = linalg.unpack %arg1 outer_dims_perm = [2, 1, 0] inner_dims_pos = [2] inner_tiles = [1] into %arg0 : tensor<1x2x2x1xi32> -> tensor<2x2x1xi32>
    return %unpack : tensor<2x2x1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pack_unpack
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3208536484
// id: "65e11bfb78eb"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.decompose_pack_unpack: mlir::linalg::DecomposeOuterUnitDimsUnPackOpPattern"
// function: "mlir::linalg::DecomposeOuterUnitDimsUnPackOpPattern::matchAndRewrite"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::DecomposeOuterUnitDimsUnPackOpPattern"
// signature.symptom: "expected type to be _ or a rank-reduced version. _ "
// signature.context: ["linalg.pack","linalg.unpack"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x?xi32>, %arg1: tensor<?x?xi32>, %arg2: tensor<1x2x2xi32>) -> tensor<?x?xi32> {
    %pack = linalg.pack %arg0 outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2] into %arg2 : tensor<?x?xi32> -> tensor<1x2x2xi32>
    %unpack = linalg.unpack %pack outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2] into %arg1 : tensor<1x2x2xi32> -> tensor<?x?xi32>
    return %unpack : tensor<?x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pack_unpack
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3115094620
// id: "9194ab0c2b38"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.decompose_pack_unpack: mlir::linalg::DecomposeOuterUnitDimsUnPackOpPattern"
// function: "mlir::linalg::DecomposeOuterUnitDimsUnPackOpPattern::matchAndRewrite"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::DecomposeOuterUnitDimsUnPackOpPattern"
// signature.symptom: "slice along dimension _ runs out-of-bounds: _ >= _"
// signature.context: ["linalg.unpack"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x6x6xi8>, %arg1: tensor<3x1x6x2xi8>) -> tensor<1x6x6xi8> {
    %unpack = linalg.unpack %arg1 outer_dims_perm = [2, 0, 1] inner_dims_pos = [2] inner_tiles = [2] into %arg0 : tensor<3x1x6x2xi8> -> tensor<1x6x6xi8>
    return %unpack : tensor<1x6x6xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pack_unpack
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1410996921
// id: "4d95c3e5b961"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.decompose_pack_unpack: mlir::linalg::DecomposeOuterUnitDimsUnPackOpPattern"
// function: "mlir::linalg::DecomposeOuterUnitDimsUnPackOpPattern::matchAndRewrite"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%unpack = linalg.unpack %arg1 outer_dims_perm = [2, 1, 0] inner_dims_pos = [1] inner_tiles = [2] into %arg0 : tensor<2x1x1x2xi32> -> tensor<1x2x2xi32>`"
// firstDifference.expected: "3 in element 1"
// firstDifference.after: "`%inserted_slice = tensor.insert_slice %extracted_slice into %arg0[0, 0, 0] [1, 2, 2] [1, 1, 1] : tensor<2x2xi32> into tensor<1x2x2xi32>`"
// firstDifference.actual: "2 in element 1"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::DecomposeOuterUnitDimsUnPackOpPattern"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.unpack"]
module {
  func.func @f0(%arg0: tensor<1x2x2xi32> {regionfuzz.value = dense<0> : tensor<1x2x2xi32>}, %arg1: tensor<2x1x1x2xi32> {regionfuzz.value = dense<[[[[1, 2]]], [[[3, 4]]]]> : tensor<2x1x1x2xi32>}) -> tensor<1x2x2xi32> {
    %unpack = linalg.unpack %arg1 outer_dims_perm = [2, 1, 0] inner_dims_pos = [1] inner_tiles = [2] into %arg0 : tensor<2x1x1x2xi32> -> tensor<1x2x2xi32>
    return %unpack : tensor<1x2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pack_unpack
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
