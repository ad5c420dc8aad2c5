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
