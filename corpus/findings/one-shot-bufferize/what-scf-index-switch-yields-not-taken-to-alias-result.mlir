// regionfuzz-fault: version=1
// fault: What an `scf.index_switch` yields is not taken to alias its result, so a constant or a tensor that is still read is overwritten.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=4082268303
// id: "40bb12bf9d79"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<mlir::tensor::CollapseShapeOpInterface>::bufferize"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRTensorTransforms)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["option bufferize-function-boundaries","scf.index_switch","tensor.collapse_shape","tensor.insert"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f2(%arg0: index {regionfuzz.value = 5 : index}, %arg1: tensor<1x2xi32> {regionfuzz.value = dense<0> : tensor<1x2xi32>}, %arg2: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg3: i32 {regionfuzz.value = 3 : i32}) -> (tensor<1x2xi32>, tensor<2xi32>) {
    %c1 = arith.constant 1 : index
    %0 = scf.index_switch %arg0 -> tensor<2xi32>
    case 0 {
      scf.yield %arg2 : tensor<2xi32>
    }
    default {
      %collapsed = tensor.collapse_shape %arg1 [[0, 1]] : tensor<1x2xi32> into tensor<2xi32>
      scf.yield %collapsed : tensor<2xi32>
    }
    %inserted = tensor.insert %arg3 into %0[%c1] : tensor<2xi32>
    return %arg1, %inserted : tensor<1x2xi32>, tensor<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3466501315
// id: "42e7727dd75f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.bufferization.one_shot_bufferize"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// firstDifference.before: "`tensor.parallel_insert_slice %arg0 into %arg5[%arg2] [1] [1] : tensor<1xi32> into tensor<2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`linalg.copy ins(%0 : memref<1xi32, strided<[?], offset: ?>>) outs(%subview : memref<1xi32, strided<[?], offset: ?>>)`"
// firstDifference.actual: "undefined behaviour (write to a constant)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.bufferization.one_shot_bufferize"
// signature.symptom: "the result is undefined: write to a constant"
// signature.context: ["scf.forall","scf.index_switch","tensor.parallel_insert_slice"]
module {
  func.func @f0(%arg0: tensor<1xi32> {regionfuzz.value = dense<9> : tensor<1xi32>}, %arg1: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: index {regionfuzz.value = 1 : index}) -> tensor<2xi32> {
    %0 = scf.index_switch %arg3 -> tensor<2xi32>
    case 1 {
      %cst = arith.constant dense<0> : tensor<2xi32>
      scf.yield %cst : tensor<2xi32>
    }
    case 0 {
      %cst = arith.constant dense<0> : tensor<2xi32>
      scf.yield %cst : tensor<2xi32>
    }
    default {
      scf.yield %arg1 : tensor<2xi32>
    }
    %1 = scf.forall (%arg4) in (2) shared_outs(%arg5 = %0) -> (tensor<2xi32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg0 into %arg5[%arg2] [1] [1] : tensor<1xi32> into tensor<2xi32>
      }
    }
    return %1 : tensor<2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 {memcpy_op = "linalg.copy"} : (!transform.any_op) -> !transform.any_op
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
