// regionfuzz-fault: version=1
// fault: Decomposing a pack with a dynamic tile crashes.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1021680079
// id: "1692bcab6286"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.decompose_pack_unpack: mlir::getConstantAPIntValue"
// function: "mlir::getConstantAPIntValue"
// source: "StaticValueUtils.cpp (MLIRDialectUtils)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.apply_patterns.linalg.decompose_pack_unpack"
// signature.code: "mlir::getConstantAPIntValue"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["linalg.pack"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x?x?xi32>, %arg1: tensor<?x1x1x2x2xi32>) -> tensor<?x1x1x2x2xi32> {
    %c1_i32 = arith.constant 1 : i32
    %pack = linalg.pack %arg0 padding_value(%c1_i32 : i32) inner_dims_pos = [1, 2] inner_tiles = [2, 2] into %arg1 : tensor<?x?x?xi32> -> tensor<?x1x1x2x2xi32>
    return %pack : tensor<?x1x1x2x2xi32>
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
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=1425450348
// id: "1bc7f6bd1171"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-decompose-linalg-pack}))"
// blame: "mlir::getConstantAPIntValue"
// function: "mlir::getConstantAPIntValue"
// source: "StaticValueUtils.cpp (MLIRDialectUtils)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-linalg-transform-patterns"
// signature.code: "mlir::getConstantAPIntValue"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::tensor::InsertSliceOp::fold"
// signature.context: ["linalg.pack","option test-decompose-linalg-pack"]
// signature.conditions: ["a dynamic size"]
// signature.exact: true
"builtin.module"() ({
  "func.func"() <{function_type = (i32, tensor<?x2x1x3xi32>, tensor<?x2x1xi32>) -> tensor<?x2x1x3xi32>, sym_name = "f0"}> ({
  ^bb0(%arg0: i32, %arg1: tensor<?x2x1x3xi32>, %arg2: tensor<?x2x1xi32>):
    %0 = "linalg.pack"(%arg2, %arg1, %arg0) <{inner_dims_pos = array<i64: 2>, operandSegmentSizes = array<i32: 1, 1, 1, 0>, outer_dims_perm = array<i64: 0, 1, 2>, static_inner_tiles = array<i64: 3>}> : (tensor<?x2x1xi32>, tensor<?x2x1x3xi32>, i32) -> tensor<?x2x1x3xi32>
    "func.return"(%0) : (tensor<?x2x1x3xi32>) -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-decompose-linalg-pack}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=132213947
// id: "ef68e0d6af55"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.decompose_pack_unpack"
// ops: 15
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.apply_patterns.linalg.decompose_pack_unpack"
// signature.symptom: "Segmentation fault"
// signature.context: ["linalg.pack","tensor.dim","tensor.empty"]
// signature.exact: true
"builtin.module"() ({
  "func.func"() <{function_type = (i32, tensor<2xi32>, index, memref<1x3xi32>, memref<1xi64>, i64, tensor<?xi32>, tensor<?x1xi32>, index) -> tensor<?x1x1xi32>, sym_name = "f0"}> ({
  ^bb0(%arg1: i32, %arg2: tensor<2xi32>, %arg3: index, %arg4: memref<1x3xi32>, %arg5: memref<1xi64>, %arg6: i64, %arg7: tensor<?xi32>, %arg8: tensor<?x1xi32>, %arg9: index):
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "index.constant"() <{value = 1 : index}> : () -> index
    %3 = "tensor.empty"(%arg9, %2) : (index, index) -> tensor<?x?xi32>
    %4 = "linalg.pack"(%arg7, %arg8) <{inner_dims_pos = array<i64: 0>, operandSegmentSizes = array<i32: 1, 1, 0, 0>, outer_dims_perm = array<i64: 0>, static_inner_tiles = array<i64: 1>}> : (tensor<?xi32>, tensor<?x1xi32>) -> tensor<?x1xi32>
    %5 = "tensor.dim"(%arg2, %1) : (tensor<2xi32>, index) -> index
    %6 = "tensor.empty"(%5) : (index) -> tensor<?x1x1xi32>
    %7 = "linalg.pack"(%4, %6) <{inner_dims_pos = array<i64: 1>, operandSegmentSizes = array<i32: 1, 1, 0, 0>, outer_dims_perm = array<i64: 0, 1>, static_inner_tiles = array<i64: 1>}> : (tensor<?x1xi32>, tensor<?x1x1xi32>) -> tensor<?x1x1xi32>
    "func.return"(%7) : (tensor<?x1x1xi32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{ops = ["func.func"]}> : (!transform.any_op) -> !transform.any_op
      "transform.apply_patterns"(%0) <{max_iterations = -1 : i64, max_num_rewrites = -1 : i64}> ({
        "transform.apply_patterns.linalg.decompose_pack_unpack"() : () -> ()
      }) : (!transform.any_op) -> ()
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {regionfuzz.schedule, transform.with_named_sequence} : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
