// regionfuzz-fault: version=1
// fault: An `scf.for` with a huge or negative trip count asks for a vector of that size.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1924394245
// id: "f0c5ddd6396f"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll_and_jam: mlir::loopUnrollJamByFactor"
// function: "mlir::loopUnrollJamByFactor"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll_and_jam"
// signature.code: "mlir::loopUnrollJamByFactor"
// signature.symptom: "LLVM ERROR: SmallVector unable to grow. Requested capacity _ is larger than maximum value for size type _"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["scf.for"]
// signature.exact: true
module {
  func.func @f1(%arg0: memref<2xi32>, %arg1: i32, %arg2: index) {
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    scf.for %arg3 = %c-1 to %c-1 step %c1 {
      memref.store %arg1, %arg0[%arg2] : memref<2xi32>
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll_and_jam %0 {factor = 2 : i64} : !transform.any_op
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
