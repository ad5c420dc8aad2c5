// regionfuzz-fault: version=1
// fault: An affine counter is used as a symbol.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-peeling seed=1812731296
// id: "d7cc16251329"
// aliases: ["2436f77d4fe2"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/scf-for-loop-peeling"
// pass: "scf-for-loop-peeling"
// pipeline: "builtin.module(scf-for-loop-peeling)"
// blame: "ForLoopPeelingPattern"
// function: "mlir::scf::peelForLoopAndSimplifyBounds"
// source: "LoopSpecialization.cpp (MLIRSCFTransforms)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ForLoopPeelingPattern"
// signature.symptom: "dimensional operand cannot be used as a symbol"
// signature.context: ["affine.for","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: i32, %arg2: index) -> i32 {
    %c4 = arith.constant 4 : index
    %0 = affine.for %arg3 = 0 to 2 iter_args(%arg4 = %arg0) -> (i32) {
      %1 = scf.for %arg5 = %arg2 to %arg3 step %c4 iter_args(%arg6 = %arg0) -> (i32) {
        scf.yield %arg1 : i32
      }
      affine.yield %1 : i32
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-peeling)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2906524395
// id: "ffa13aef3936"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.peel"
// function: "mlir::scf::peelForLoopAndSimplifyBounds"
// source: "LoopSpecialization.cpp (MLIRSCFTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.peel"
// signature.symptom: "dimensional operand cannot be used as a symbol"
// signature.context: ["affine.parallel","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index) {
    %c3 = arith.constant 3 : index
    affine.parallel (%arg2) = (symbol(%arg1)) to (symbol(%arg1)) step (2) {
      scf.for %arg3 = %arg2 to %arg0 step %c3 {
      } {regionfuzz.target}
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"scf.for">
      %peeled_loop, %remainder_loop = transform.loop.peel %1 : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3828026284
// id: "340813545fb4"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.peel"
// function: "mlir::scf::peelForLoopFirstIteration"
// source: "LoopSpecialization.cpp (MLIRSCFTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.peel"
// signature.symptom: "dimensional operand cannot be used as a symbol"
// signature.context: ["affine.for","scf.for"]
// signature.exact: true
module {
  func.func @f1(%arg0: index) {
    %c3 = arith.constant 3 : index
    affine.for %arg1 = 1 to 5 {
      scf.for %arg2 = %arg1 to %arg0 step %c3 {
      } {regionfuzz.target}
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"scf.for">
      %peeled_loop, %remainder_loop = transform.loop.peel %1 {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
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
