// regionfuzz-fault: version=1
// fault: The pad of a lowered pack has another type than its operands imply.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3647297175
// id: "5eafb8c44e12"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.lower_pack"
// function: "mlir::linalg::lowerPack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.lower_pack"
// signature.symptom: "specified type _ does not match the inferred type _"
// signature.context: ["linalg.pack","tensor.cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x1x1x2x2xi32>, %arg1: i32, %arg2: tensor<?x2x2xi32>) -> tensor<?x1x?x2x2xi32> {
    %cast = tensor.cast %arg0 : tensor<1x1x1x2x2xi32> to tensor<?x1x?x2x2xi32>
    %pack = linalg.pack %arg2 padding_value(%arg1 : i32) outer_dims_perm = [1, 2, 0] inner_dims_pos = [1, 2] inner_tiles = [2, 2] into %cast {regionfuzz.target} : tensor<?x2x2xi32> -> tensor<?x1x?x2x2xi32>
    return %pack : tensor<?x1x?x2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"linalg.pack">
      %pad_op, %expand_shape_op, %transpose_op = transform.structured.lower_pack %1 {lowerPadLikeWithInsertSlice = false} : (!transform.op<"linalg.pack">) -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3682252293
// id: "79b2a1321ac8"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.lower_pack"
// function: "mlir::linalg::lowerPack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.lower_pack"
// signature.symptom: "specified type _ does not match the inferred type _"
// signature.context: ["linalg.pack"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x1x1x2xf64>, %arg1: tensor<2x2x1xf64>) -> tensor<?x1x1x2xf64> {
    %cst = arith.constant 0.000000e+00 : f64
    %pack = linalg.pack %arg1 padding_value(%cst : f64) inner_dims_pos = [1] inner_tiles = [2] into %arg0 {regionfuzz.target} : tensor<2x2x1xf64> -> tensor<?x1x1x2xf64>
    return %pack : tensor<?x1x1x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"linalg.pack">
      %pad_op, %expand_shape_op, %transpose_op = transform.structured.lower_pack %1 {lowerPadLikeWithInsertSlice = false} : (!transform.op<"linalg.pack">) -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=755422039
// id: "f340a1e60850"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.lower_pack"
// function: "mlir::linalg::lowerPack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.lower_pack"
// signature.symptom: "specified type _ does not match the inferred type _"
// signature.context: ["linalg.pack"]
// signature.conditions: ["a dynamic size"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<4x4xf64>, %arg1: tensor<?x2x2xf64>) -> tensor<?x2x2xf64> {
    %pack = linalg.pack %arg0 outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [2] into %arg1 {regionfuzz.target} : tensor<4x4xf64> -> tensor<?x2x2xf64>
    return %pack : tensor<?x2x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"linalg.pack">
      %pad_op, %expand_shape_op, %transpose_op = transform.structured.lower_pack %1 : (!transform.op<"linalg.pack">) -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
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
