// regionfuzz-fault: version=1
// fault: Integer bounds go into an `affine.apply`.
// upstream: 216631
// regressions: peeling-integer-bounds-into-affine-apply

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-peeling seed=341412247
// id: "52526de4ba68"
// aliases: ["34ebbbfe97aa"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/scf-for-loop-peeling"
// pass: "scf-for-loop-peeling"
// pipeline: "builtin.module(scf-for-loop-peeling)"
// blame: "ForLoopPeelingPattern"
// function: "mlir::scf::peelForLoopAndSimplifyBounds"
// source: "LoopSpecialization.cpp (MLIRSCFTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ForLoopPeelingPattern"
// signature.symptom: "operand #_ must be variadic of index, but got _"
// signature.context: ["scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: i8, %arg2: index) -> index {
    %c8_i8 = arith.constant 8 : i8
    %c3_i8 = arith.constant 3 : i8
    %0 = scf.for %arg3 = %arg1 to %c8_i8 step %c3_i8 iter_args(%arg4 = %arg0) -> (index)  : i8 {
      scf.yield %arg2 : index
    }
    return %0 : index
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1924394245
// id: "48b5ecaab488"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.peel"
// function: "mlir::scf::peelForLoopAndSimplifyBounds"
// source: "LoopSpecialization.cpp (MLIRSCFTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.peel"
// signature.symptom: "operand #_ must be variadic of index, but got _"
// signature.context: ["scf.for"]
// signature.exact: true
module {
  func.func @f2(%arg0: i32, %arg1: i32) {
    %c-1_i32 = arith.constant -1 : i32
    scf.for %arg2 = %c-1_i32 to %arg1 step %arg0  : i32 {
    } {regionfuzz.target}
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
// regionfuzz: version=1 subject=mlir/scf-for-loop-peeling seed=2875526404
// id: "2369d99a3228"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/scf-for-loop-peeling"
// pass: "scf-for-loop-peeling"
// pipeline: "builtin.module(scf-for-loop-peeling)"
// blame: "fold of 'affine.delinearize_index'"
// function: "mlir::affine::AffineDelinearizeIndexOp::fold"
// source: "AffineOps.cpp (MLIRAffineDialect)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'affine.delinearize_index'"
// signature.symptom: "operand #_ must be variadic of index, but got _"
// signature.context: ["affine.delinearize_index","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi8>, %arg1: index, %arg2: index, %arg3: i8, %arg4: i8) {
    %c2_i8 = arith.constant 2 : i8
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    scf.for %arg5 = %arg4 to %arg3 step %c2_i8  : i8 {
      %0 = arith.muli %c1, %arg2 : index
      %1:2 = affine.delinearize_index %arg1 into (%c-1) : index, index
      %2 = arith.index_castui %1#1 : index to i8
      memref.store %2, %arg0[%c0] : memref<2xi8>
    }
    return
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
