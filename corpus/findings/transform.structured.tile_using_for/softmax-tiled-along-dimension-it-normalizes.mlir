// regionfuzz-fault: version=1
// fault: A softmax is tiled along the dimension that it normalizes.
// upstream: 212117

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3680441941
// id: "aa492b9501f4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.softmax"]
// signature.conditions: ["an op that can trap"]
module {
  func.func @f0(%arg0: tensor<2x?x?xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00]], [[3.000000e+00, 4.000000e+00]]]> : tensor<2x1x2xf64>}, %arg1: tensor<?x?x2xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00]], [[3.000000e+00, 4.000000e+00]]]> : tensor<2x1x2xf64>}) -> tensor<2x?x?xf64> {
    %0 = linalg.softmax {regionfuzz.target} dimension(2) ins(%arg1 : tensor<?x?x2xf64>) outs(%arg0 : tensor<2x?x?xf64>) -> tensor<2x?x?xf64>
    return %0 : tensor<2x?x?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.softmax"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3482398464
// id: "23199faa3a13"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_for"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_for"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.softmax"]
// signature.conditions: ["an op that can trap"]
module {
  func.func @f0(%arg0: tensor<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg1: tensor<?xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}) -> tensor<?xf64> {
    %0 = linalg.softmax {regionfuzz.target} dimension(0) ins(%arg0 : tensor<2xf64>) outs(%arg1 : tensor<?xf64>) -> tensor<?xf64>
    return %0 : tensor<?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.softmax"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
