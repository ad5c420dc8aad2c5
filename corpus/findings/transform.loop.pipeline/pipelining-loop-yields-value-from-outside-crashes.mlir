// regionfuzz-fault: version=1
// fault: Pipelining a loop that yields a value from outside crashes.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=218018952
// id: "8f7c71b53f4b"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.pipeline: mlir::scf::pipelineForLoop"
// function: "mlir::scf::pipelineForLoop"
// source: "LoopPipelining.cpp (MLIRSCFTransforms)"
// ops: 20
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.pipeline"
// signature.code: "mlir::scf::pipelineForLoop"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["memref.load","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2xindex>) -> index {
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %c1_0 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c1_1 = arith.constant 1 : index
    %0 = scf.for %arg1 = %c0 to %c4 step %c1_1 iter_args(%arg2 = %c8) -> (index) {
      %c2 = arith.constant 2 : index
      %1 = arith.remui %arg2, %c2 : index
      %2 = memref.load %arg0[%1, %arg1] : memref<2x2xindex>
      %3 = arith.addi %c1, %2 : index
      scf.yield %c1_0 : index
    } {regionfuzz.target}
    return %0 : index
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"scf.for">
      %2 = transform.loop.pipeline %1 {read_latency = 1 : i64} : (!transform.op<"scf.for">) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2298033387
// id: "a89bb6345aef"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.pipeline"
// function: "mlir::scf::pipelineForLoop"
// source: "LoopPipelining.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%0 = scf.for %arg3 = %c0 to %c8 step %c3 iter_args(%arg4 = %arg0) -> (i16) {...} {regionfuzz.target}`"
// firstDifference.expected: "1"
// firstDifference.after: "`%11:12 = scf.for %arg3 = %c0 to %10 step %c3 iter_args(%arg4 = %arg0, %arg5 = %c0_i16_8, %arg6 = %c-3_4, %arg7 = %c-3_9, %arg8 = %c0_5, %arg9 = %c0_10, %arg10 =`"
// firstDifference.actual: "3"
// ops: 23
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.pipeline"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
module {
  func.func @f0(%arg0: i16 {regionfuzz.value = 3 : i16}, %arg1: i32 {regionfuzz.value = 3 : i32}, %arg2: i32 {regionfuzz.value = 3 : i32}) -> i16 {
    %c1_i16 = arith.constant 1 : i16
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %c3 = arith.constant 3 : index
    %0 = scf.for %arg3 = %c0 to %c8 step %c3 iter_args(%arg4 = %arg0) -> (i16) {
      %c0_i16 = arith.constant 0 : i16
      %1 = arith.addi %arg0, %c0_i16 : i16
      %c-3 = arith.constant -3 : index
      %c0_0 = arith.constant 0 : index
      %c3_1 = arith.constant 3 : index
      %c1_i32 = arith.constant 1 : i32
      %2:2 = scf.for %arg5 = %c-3 to %c0_0 step %c3_1 iter_args(%arg6 = %1, %arg7 = %c1_i32) -> (i16, i32) {
        scf.yield %1, %arg1 : i16, i32
      }
      %3 = arith.addi %arg2, %2#1 : i32
      scf.yield %c1_i16 : i16
    } {regionfuzz.target}
    return %0 : i16
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"scf.for">
      %2 = transform.loop.pipeline %1 {read_latency = 1 : i64} : (!transform.op<"scf.for">) -> !transform.any_op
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
