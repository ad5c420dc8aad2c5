// regionfuzz-fault: version=1
// fault: A lowered unpack takes a slice that is out of bounds.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=945841338
// id: "a0f0eff49ad4"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.lower_unpack"
// function: "mlir::linalg::lowerUnPack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.lower_unpack"
// signature.symptom: "slice along dimension _ runs out-of-bounds: _ >= _"
// signature.context: ["linalg.unpack"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x1x2xi32>) {
    %cst = arith.constant dense<2> : tensor<2x1xi32>
    %unpack = linalg.unpack %arg0 outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [2] into %cst {regionfuzz.target} : tensor<1x1x2xi32> -> tensor<2x1xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"linalg.unpack">
      %empty_op, %transpose_op, %collapse_shape_op, %extract_slice_op = transform.structured.lower_unpack %1 : (!transform.op<"linalg.unpack">) -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1232253618
// id: "390d514c216e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.lower_unpack"
// function: "mlir::linalg::lowerUnPack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%unpack = linalg.unpack %arg0 outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [2] into %arg1 {regionfuzz.target} : tensor<1x1x2xf32> -> tensor<?x?xf`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [1, %dim, %dim_0] [1, 1, 1] : tensor<1x1x2xf32> to tensor<?x?xf32>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.lower_unpack"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.unpack"]
module {
  func.func @f0(%arg0: tensor<1x1x2xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00]]]> : tensor<1x1x2xf32>}, %arg1: tensor<?x?xf32> {regionfuzz.value = dense<[[1.000000e+00], [2.000000e+00]]> : tensor<2x1xf32>}) -> tensor<?x?xf32> {
    %unpack = linalg.unpack %arg0 outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [2] into %arg1 {regionfuzz.target} : tensor<1x1x2xf32> -> tensor<?x?xf32>
    return %unpack : tensor<?x?xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"linalg.unpack">
      %empty_op, %transpose_op, %collapse_shape_op, %extract_slice_op = transform.structured.lower_unpack %1 : (!transform.op<"linalg.unpack">) -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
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
