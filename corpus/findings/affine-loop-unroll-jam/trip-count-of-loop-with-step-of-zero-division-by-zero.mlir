// regionfuzz-fault: version=1
// fault: The trip count of a loop with a step of zero is a division by zero.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=643383851
// id: "7522c7dfc10d"
// kind: "crash"
// property: "survives"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam))"
// blame: "mlir::affine::getTripCountMapAndOperands"
// function: "mlir::affine::getTripCountMapAndOperands"
// source: "LoopAnalysis.cpp (MLIRAffineAnalysis)"
// ops: 4
// unusual: "it has a loop with a step of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.code: "mlir::affine::getTripCountMapAndOperands"
// signature.symptom: "Floating point exception"
// signature.entry: "mlir::affine::loopUnrollJamByFactor"
// signature.context: ["affine.for"]
// signature.exact: true
module {
  func.func @f1() {
    affine.for %arg0 = 0 to 6 step 0 {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3896511493
// id: "cfed04711165"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "mlir::affine::AffineForOp::fold"
// function: "mlir::affine::AffineForOp::fold"
// source: "AffineOps.cpp (MLIRAffineDialect)"
// ops: 15
// unusual: "it has a loop with a step of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::affine::AffineForOp::fold"
// signature.symptom: "Floating point exception"
// signature.entry: "mlir::affine::AffineForOp::fold"
// signature.context: ["affine.for"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<2x2xindex>, %arg1: index, %arg2: index) {
    affine.for %arg3 = 0 to 3 step 0 {
      affine.for %arg4 = #map(%arg3) to 3 step 2 {
        affine.store %arg2, %arg0[%arg4, %arg1] : memref<2x2xindex>
      }
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll_and_jam %0 {factor = 2 : i64} : !transform.any_op
      %1 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %1 {
        transform.apply_patterns.vector.transfer_permutation_patterns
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
