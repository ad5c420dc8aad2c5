// regionfuzz-fault: version=1
// fault: A pack with outer dimensions that are permuted or not 1 is decomposed into slices that do not fit.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1673470396
// id: "827c6020f1c6"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.decompose_pack_unpack: mlir::linalg::DecomposeOuterUnitDimsPackOpPattern"
// function: "mlir::linalg::DecomposeOuterUnitDimsPackOpPattern::matchAndRewrite"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::DecomposeOuterUnitDimsPackOpPattern"
// signature.symptom: "dim_ = _ does not match dim_ = _"
// signature.context: ["linalg.pack"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x1xi16>, %arg1: tensor<1x1x2xi16>) -> tensor<1x1x2xi16> {
    %pack = linalg.pack %arg0 outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<?x1xi16> -> tensor<1x1x2xi16>
    return %pack : tensor<1x1x2xi16>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3644062936
// id: "e855c77b574c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.decompose_pack_unpack: mlir::linalg::DecomposeOuterUnitDimsPackOpPattern"
// function: "mlir::linalg::DecomposeOuterUnitDimsPackOpPattern::matchAndRewrite"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::DecomposeOuterUnitDimsPackOpPattern"
// signature.symptom: "expected _ offset values, got _"
// signature.context: ["linalg.pack","linalg.unpack"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x4x1xi8>, %arg1: tensor<1x1x2x2x1xi8>, %arg2: tensor<1x1x4x1xi8>) -> tensor<1x1x2x2x1xi8> {
    %unpack = linalg.unpack %arg2 outer_dims_perm = [0, 2, 1] inner_dims_pos = [2] inner_tiles = [1] into %arg0 : tensor<1x1x4x1xi8> -> tensor<1x4x1xi8>
    %pack = linalg.pack %unpack outer_dims_perm = [2, 0, 1] inner_dims_pos = [1, 2] inner_tiles = [2, 1] into %arg1 : tensor<1x4x1xi8> -> tensor<1x1x2x2x1xi8>
    return %pack : tensor<1x1x2x2x1xi8>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=151859165
// id: "2e406fe04f59"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.decompose_pack_unpack: mlir::linalg::DecomposeOuterUnitDimsPackOpPattern"
// function: "mlir::linalg::DecomposeOuterUnitDimsPackOpPattern::matchAndRewrite"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::DecomposeOuterUnitDimsPackOpPattern"
// signature.symptom: "expected type to be _ or a rank-reduced version. _ "
// signature.context: ["linalg.pack"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x1x2xf64>) -> tensor<1x1x2x2xf64> {
    %cst = arith.constant dense<[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]]]> : tensor<1x1x2x2xf64>
    %pack = linalg.pack %arg0 outer_dims_perm = [1, 2, 0] inner_dims_pos = [2] inner_tiles = [2] into %cst : tensor<2x1x2xf64> -> tensor<1x1x2x2xf64>
    return %pack : tensor<1x1x2x2xf64>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3619208281
// id: "3fb9c3a19b3d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.decompose_pack_unpack: mlir::linalg::DecomposeOuterUnitDimsPackOpPattern"
// function: "mlir::linalg::DecomposeOuterUnitDimsPackOpPattern::matchAndRewrite"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::DecomposeOuterUnitDimsPackOpPattern"
// signature.symptom: "type of return operand _ _ does not match function result type _ in function _"
// signature.context: ["linalg.pack","linalg.unpack"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xi32>, %arg1: tensor<1x2xi32>, %arg2: tensor<?xi32>) -> tensor<2xi32> {
    %pack = linalg.pack %arg2 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<?xi32> -> tensor<1x2xi32>
    %unpack = linalg.unpack %pack outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<1x2xi32> -> tensor<2xi32>
    return %unpack : tensor<2xi32>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4062302286
// id: "2a226a43d7b6"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.decompose_pack_unpack: mlir::linalg::DecomposeOuterUnitDimsPackOpPattern"
// function: "mlir::linalg::DecomposeOuterUnitDimsPackOpPattern::matchAndRewrite"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::DecomposeOuterUnitDimsPackOpPattern"
// signature.symptom: "_-th init and _-th region iter_arg have different type: _ != _"
// signature.context: ["linalg.pack","linalg.unpack","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?xi16>, %arg1: tensor<1xi16>, %arg2: tensor<1x1xi16>) -> tensor<1xi16> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %pack = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [1] into %arg2 : tensor<?xi16> -> tensor<1x1xi16>
    %unpack = linalg.unpack %pack inner_dims_pos = [0] inner_tiles = [1] into %arg1 : tensor<1x1xi16> -> tensor<1xi16>
    %0 = scf.for %arg3 = %c0 to %c3 step %c1 iter_args(%arg4 = %unpack) -> (tensor<1xi16>) {
      scf.yield %arg4 : tensor<1xi16>
    }
    return %0 : tensor<1xi16>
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
