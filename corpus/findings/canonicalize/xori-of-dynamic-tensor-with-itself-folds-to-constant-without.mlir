// regionfuzz-fault: version=1
// fault: An `xori` of a dynamic tensor with itself folds to a constant without a static shape.

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=1280352978
// id: "70479180431b"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// blame: "fold of 'arith.xori'"
// function: "mlir::arith::XOrIOp::fold"
// source: "ArithOps.cpp (MLIRArithDialect)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'arith.xori'"
// signature.symptom: "generic form does not parse back: elements literal type must have static shape"
// signature.context: ["arith.xori"]
// signature.conditions: ["a dynamic size","one value in two places"]
// signature.exact: true
module {
  func.func @f1(%arg0: tensor<2x?x?xi8>) -> tensor<2x?x?xi8> {
    %0 = arith.xori %arg0, %arg0 : tensor<2x?x?xi8>
    return %0 : tensor<2x?x?xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1794358523
// id: "ffabd1d6e5f7"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// function: "Canonicalizer::runOnOperation"
// source: "Canonicalizer.cpp (MLIRTransforms)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.symptom: "generic form does not parse back: elements literal type must have static shape"
// signature.context: ["arith.xori","scf.for"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: tensor<?x?x2xi32>, %arg1: tensor<6x2xi32>, %arg2: index) -> tensor<6x2xi32> {
    %idx5 = index.constant 5
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<1> : tensor<6x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<1x2x2xi32>
    %0:2 = scf.for %arg3 = %arg2 to %idx5 step %c1 iter_args(%arg4 = %cst, %arg5 = %cst_0) -> (tensor<6x2xi32>, tensor<1x2x2xi32>) {
      %1 = arith.xori %arg0, %arg0 : tensor<?x?x2xi32>
      %cast = tensor.cast %1 : tensor<?x?x2xi32> to tensor<1x2x2xi32>
      scf.yield %arg1, %cast : tensor<6x2xi32>, tensor<1x2x2xi32>
    }
    return %0#0 : tensor<6x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pad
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=216714007
// id: "a06534d0ad8a"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// function: "Canonicalizer::runOnOperation"
// source: "Canonicalizer.cpp (MLIRTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.symptom: "generic form does not parse back: elements literal type must have static shape"
// signature.context: ["arith.xori","scf.if"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: tensor<1x1xi32>, %arg1: i1, %arg2: tensor<4x?xi32>, %arg3: tensor<?x?xi32>) -> tensor<1x1xi32> {
    %0 = scf.if %arg1 -> (tensor<1x1xi32>) {
      %1 = arith.xori %arg3, %arg3 : tensor<?x?xi32>
      %cast = tensor.cast %1 : tensor<?x?xi32> to tensor<1x1xi32>
      scf.yield %cast : tensor<1x1xi32>
    } else {
      scf.yield %arg0 : tensor<1x1xi32>
    }
    return %0 : tensor<1x1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.merge_consecutive_insert_extract_slice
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
// regionfuzz: version=1 subject=mlir/convert-elementwise-to-linalg seed=2248186525
// id: "370d06c18541"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/convert-elementwise-to-linalg"
// pass: "convert-elementwise-to-linalg"
// pipeline: "builtin.module(convert-elementwise-to-linalg)"
// function: "ConvertElementwiseToLinalgPass::runOnOperation"
// source: "ElementwiseToLinalg.cpp (MLIRLinalgTransforms)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-elementwise-to-linalg"
// signature.symptom: "generic form does not parse back: elements literal type must have static shape"
// signature.context: ["arith.cmpi"]
// signature.conditions: ["a dynamic size","one value in two places"]
module {
  func.func @f0(%arg0: tensor<?x?x?xi32>) {
    %0 = arith.cmpi ugt, %arg0, %arg0 : tensor<?x?x?xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-elementwise-to-linalg)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-elementwise-to-linalg seed=1877670349
// id: "3bdb70ccb2d0"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/convert-elementwise-to-linalg"
// pass: "convert-elementwise-to-linalg"
// pipeline: "builtin.module(convert-elementwise-to-linalg)"
// function: "ConvertElementwiseToLinalgPass::runOnOperation"
// source: "ElementwiseToLinalg.cpp (MLIRLinalgTransforms)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-elementwise-to-linalg"
// signature.symptom: "generic form does not parse back: elements literal type must have static shape"
// signature.context: ["arith.xori"]
// signature.conditions: ["a dynamic size","one value in two places"]
module {
  func.func @f0(%arg0: tensor<?x?xi8>) {
    %0 = arith.xori %arg0, %arg0 : tensor<?x?xi8>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-elementwise-to-linalg)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-elementwise-to-linalg seed=2843539426
// id: "89c3c198ae76"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/convert-elementwise-to-linalg"
// pass: "convert-elementwise-to-linalg"
// pipeline: "builtin.module(convert-elementwise-to-linalg)"
// blame: "fold of 'arith.cmpi'"
// function: "mlir::arith::CmpIOp::fold"
// source: "ArithOps.cpp (MLIRArithDialect)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'arith.cmpi'"
// signature.symptom: "generic form does not parse back: elements literal type must have static shape"
// signature.context: ["arith.cmpi"]
// signature.conditions: ["a dynamic size","one value in two places"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x2xi16>) -> tensor<?x2xi1> {
    %0 = arith.cmpi ult, %arg0, %arg0 : tensor<?x2xi16>
    return %0 : tensor<?x2xi1>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-elementwise-to-linalg)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1297779842
// id: "20d93721db38"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.rewrite_as_constant: PadOpToConstant"
// function: "mlir::transform::ApplyPatternsOp::applyToOne"
// source: "TransformOps.cpp (MLIRTransformDialect)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PadOpToConstant: mlir::transform::ApplyPatternsOp::applyToOne"
// signature.symptom: "Aborted"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["arith.xori","tensor.expand_shape","tensor.pad"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x3xi8>, %arg1: index) -> tensor<2x2x3xi8> {
    %0 = arith.xori %arg0, %arg0 : tensor<?x3xi8>
    %expanded = tensor.expand_shape %0 [[0], [1, 2]] output_shape [%arg1, 1, 3] : tensor<?x3xi8> into tensor<?x1x3xi8>
    %c1_i8 = arith.constant 1 : i8
    %padded = tensor.pad %expanded low[0, 0, 0] high[1, 1, 0] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index):
      tensor.yield %c1_i8 : i8
    } : tensor<?x1x3xi8> to tensor<2x2x3xi8>
    return %padded : tensor<2x2x3xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.rewrite_as_constant aggressive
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
// regionfuzz: version=1 subject=mlir/sccp seed=93694012
// id: "bcd4e8016575"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/sccp"
// pass: "sccp"
// pipeline: "builtin.module(sccp)"
// function: "SCCP::runOnOperation"
// source: "SCCP.cpp (MLIRTransforms)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sccp"
// signature.symptom: "generic form does not parse back: elements literal type must have static shape"
// signature.context: ["arith.cmpi"]
// signature.conditions: ["a dynamic size","one value in two places"]
module {
  func.func @f0(%arg0: tensor<?xi32>) {
    %0 = arith.cmpi uge, %arg0, %arg0 : tensor<?xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1903039175
// id: "d0533b6623ff"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// function: "Canonicalizer::runOnOperation"
// source: "Canonicalizer.cpp (MLIRTransforms)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.symptom: "generic form does not parse back: elements literal type must have static shape"
// signature.context: ["affine.if","arith.xori"]
// signature.conditions: ["one value in two places"]
#set = affine_set<()[s0, s1] : (s0 + 15 >= 0, s1 - 7 >= 0)>
module {
  func.func private @opaque0()
  func.func @f1(%arg0: tensor<2x2x2xi32>, %arg1: index, %arg2: index, %arg3: tensor<?x2x2xi32>) {
    %0 = affine.if #set()[%arg1, %arg2] -> tensor<2x2x2xi32> {
      %1 = arith.xori %arg3, %arg3 : tensor<?x2x2xi32>
      %cast = tensor.cast %1 : tensor<?x2x2xi32> to tensor<2x2x2xi32>
      affine.yield %cast : tensor<2x2x2xi32>
    } else {
      func.call @opaque0() : () -> ()
      affine.yield %arg0 : tensor<2x2x2xi32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.unroll_to_elements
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2521712933
// id: "057363a3fcb3"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// function: "Canonicalizer::runOnOperation"
// source: "Canonicalizer.cpp (MLIRTransforms)"
// ops: 22
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.symptom: "generic form does not parse back: elements literal type must have static shape"
// signature.context: ["a structured op","arith.xori","scf.index_switch"]
// signature.conditions: ["one value in two places"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> ()>
module {
  func.func @f0(%arg0: i64, %arg1: tensor<2x?x2x2xi32>, %arg2: i64, %arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: i32) -> i64 {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = scf.index_switch %arg3 -> i64
    case 2 {
      %1 = arith.xori %arg1, %arg1 : tensor<2x?x2x2xi32>
      %extracted_slice = tensor.extract_slice %1[%c1, %c1, %arg6, %arg4] [%arg5, %arg5, %arg6, %c2] [1, 3, 1, 1] : tensor<2x?x2x2xi32> to tensor<?x?x?x?xi32>
      %cst = arith.constant dense<0> : tensor<2xi32>
      %cst_0 = arith.constant dense<0> : tensor<i32>
      %2 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "reduction", "reduction", "reduction"]} ins(%extracted_slice, %cst : tensor<?x?x?x?xi32>, tensor<2xi32>) outs(%cst_0 : tensor<i32>) {
      ^bb0(%in: i32, %in_1: i32, %out: i32):
        linalg.yield %arg7 : i32
      } -> tensor<i32>
      %extracted = tensor.extract %2[] : tensor<i32>
      %3 = arith.extsi %extracted : i32 to i64
      scf.yield %3 : i64
    }
    case 0 {
      scf.yield %arg2 : i64
    }
    default {
      scf.yield %arg0 : i64
    }
    return %0 : i64
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.memref.resolve_ranked_shaped_type_result_dims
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
