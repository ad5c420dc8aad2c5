// regionfuzz-fault: version=1
// fault: An `alloca` of one iteration is used by a later stage, after its scope has ended.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=969529133
// id: "49fdee2c596d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.pipeline"
// function: "mlir::scf::pipelineForLoop"
// source: "LoopPipelining.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`memref.store %idx1, %alloca[] : memref<index>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`memref.store %idx1, %arg1[] : memref<index>`"
// firstDifference.actual: "undefined behaviour (use after free)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.pipeline"
// signature.symptom: "the result is undefined: use after free"
// signature.context: ["memref.alloca","memref.store","scf.for"]
module {
  func.func @f1() {
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %idx11 = index.constant 11
    %idx1 = index.constant 1
    scf.for %arg0 = %c3 to %idx11 step %c2 {
      %alloca = memref.alloca() : memref<index>
      memref.store %idx1, %alloca[] : memref<index>
    } {regionfuzz.target}
    return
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=558355770
// id: "7715a01ff820"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.pipeline"
// function: "mlir::scf::pipelineForLoop"
// source: "LoopPipelining.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`memref.copy %arg0, %alloca : memref<2x2xi8> to memref<2x2xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`memref.copy %arg0, %arg2 : memref<2x2xi8> to memref<2x2xi8>`"
// firstDifference.actual: "undefined behaviour (use after free)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.pipeline"
// signature.symptom: "the result is undefined: use after free"
// signature.context: ["memref.alloca","scf.for"]
// signature.conditions: ["another access"]
module {
  func.func @f0(%arg0: memref<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    scf.for %arg1 = %c0 to %c3 step %c1 {
      %alloca = memref.alloca() : memref<2x2xi8>
      memref.copy %arg0, %alloca : memref<2x2xi8> to memref<2x2xi8>
    } {regionfuzz.target}
    return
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=991773030
// id: "df4399c0fe73"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.pipeline"
// function: "mlir::scf::pipelineForLoop"
// source: "LoopPipelining.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%0 = memref.load %alloca[%arg0] : memref<2xindex>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%17 = memref.load %arg2[%arg0] : memref<2xindex>`"
// firstDifference.actual: "undefined behaviour (use after free)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.pipeline"
// signature.symptom: "the result is undefined: use after free"
// signature.context: ["memref.alloca","memref.load","scf.for"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}) {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c4_i32 = arith.constant 4 : i32
    scf.for %arg1 = %c0_i32 to %c4_i32 step %c1_i32  : i32 {
      %alloca = memref.alloca() : memref<2xindex>
      %0 = memref.load %alloca[%arg0] : memref<2xindex>
    } {regionfuzz.target}
    return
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
