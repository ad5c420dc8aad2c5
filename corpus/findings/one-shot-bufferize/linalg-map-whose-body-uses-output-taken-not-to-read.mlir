// regionfuzz-fault: version=1
// fault: A `linalg.map` whose body uses its output is taken not to read it.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2869015356
// id: "c5bf600e0253"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.bufferization.one_shot_bufferize"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// firstDifference.before: "the entry"
// firstDifference.expected: "no leak"
// firstDifference.after: "`%alloc = memref.alloc() {alignment = 64 : i64} : memref<2x2x2x2xi8>`"
// firstDifference.actual: "a buffer that is never freed"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.bufferization.one_shot_bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.map"]
module {
  func.func @f0(%arg0: tensor<2x2x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2x2xi8>}, %arg1: tensor<2x2x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2x2xi8>}) -> tensor<2x2x2x2xi8> {
    %mapped = linalg.map ins(%arg1 : tensor<2x2x2x2xi8>) outs(%arg0 : tensor<2x2x2x2xi8>)
      (%in: i8, %init: i8) {
        linalg.yield %init : i8
      }
    return %mapped : tensor<2x2x2x2xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=2556566195
// id: "9ce473aa5cef"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize)"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// firstDifference.before: "the entry"
// firstDifference.expected: "no leak"
// firstDifference.after: "`%alloc = memref.alloc() {alignment = 64 : i64} : memref<f16>`"
// firstDifference.actual: "a buffer that is never freed"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.map"]
module {
  func.func @f0(%arg0: tensor<f16> {regionfuzz.value = dense<2.000000e+00> : tensor<f16>}, %arg1: tensor<f16> {regionfuzz.value = dense<0.000000e+00> : tensor<f16>}) -> tensor<f16> {
    %mapped = linalg.map ins(%arg1 : tensor<f16>) outs(%arg0 : tensor<f16>)
      (%in: f16, %init: f16) {
        linalg.yield %init : f16
      }
    return %mapped : tensor<f16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=2598420205
// id: "82bd762e8b69"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::MapOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.map"]
module {
  func.func @f0() -> tensor<2x2x2xi32> {
    %cst = arith.constant dense<0> : tensor<2x2x2xi32>
    %mapped = linalg.map ins(%cst : tensor<2x2x2xi32>) outs(%cst : tensor<2x2x2xi32>)
      (%in: i32, %init: i32) {
        linalg.yield %init : i32
      }
    return %mapped : tensor<2x2x2xi32>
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
