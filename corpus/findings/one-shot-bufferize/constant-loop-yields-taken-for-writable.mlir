// regionfuzz-fault: version=1
// fault: A constant that a loop yields is taken for writable.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=614280723
// id: "eb4be467b429"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.bufferization.one_shot_bufferize"
// function: "bufferizeDestinationStyleOpInterface"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%1 = linalg.min ins(%0, %0 : tensor<2xi32>, tensor<2xi32>) outs(%0 : tensor<2xi32>) -> tensor<2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`linalg.min ins(%1, %1 : memref<2xi32>, memref<2xi32>) outs(%1 : memref<2xi32>)`"
// firstDifference.actual: "undefined behaviour (write to a constant)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.bufferization.one_shot_bufferize"
// signature.symptom: "the result is undefined: write to a constant"
// signature.context: ["linalg.min","scf.for"]
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: index {regionfuzz.value = 8 : index}, %arg2: i32 {regionfuzz.value = 5 : i32}) -> tensor<2xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg3 = %c0 to %arg1 step %c1 iter_args(%arg4 = %arg0) -> (tensor<2xi32>) {
      %cst = arith.constant dense<0> : tensor<2xi32>
      scf.yield %cst : tensor<2xi32>
    }
    %1 = linalg.min ins(%0, %0 : tensor<2xi32>, tensor<2xi32>) outs(%0 : tensor<2xi32>) -> tensor<2xi32>
    return %1 : tensor<2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 {allow_return_allocs_from_loops = true} : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=38351542
// id: "802aacda5de5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{allow-return-allocs-from-loops})"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// firstDifference.before: "`%inserted = tensor.insert %arg1 into %arg2[%c2] : tensor<4xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`memref.store %arg1, %cast[%c2] : memref<4xi8, strided<[?], offset: ?>>`"
// firstDifference.actual: "undefined behaviour (write to a constant)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result is undefined: write to a constant"
// signature.context: ["option allow-return-allocs-from-loops","scf.for","tensor.insert"]
module {
  func.func @f0(%arg0: tensor<4xi8> {regionfuzz.value = dense<0> : tensor<4xi8>}) {
    %c1_i8 = arith.constant 1 : i8
    %c0_i8 = arith.constant 0 : i8
    %c3_i8 = arith.constant 3 : i8
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg1 = %c0_i8 to %c3_i8 step %c1_i8 iter_args(%arg2 = %arg0) -> (tensor<4xi8>)  : i8 {
      %inserted = tensor.insert %arg1 into %arg2[%c2] : tensor<4xi8>
      %cst = arith.constant dense<0> : tensor<4xi8>
      scf.yield %cst : tensor<4xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{allow-return-allocs-from-loops})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
