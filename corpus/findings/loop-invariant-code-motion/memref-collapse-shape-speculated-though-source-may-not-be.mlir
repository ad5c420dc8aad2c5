// regionfuzz-fault: version=1
// fault: `memref.collapse_shape` is speculated, though its source may not be contiguous.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=79342546
// id: "649e82f1e56a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-code-motion"
// pass: "loop-invariant-code-motion"
// pipeline: "builtin.module(loop-invariant-code-motion)"
// blame: "speculation of 'memref.collapse_shape'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%collapse_shape = memref.collapse_shape %arg1 [[0, 1]] : memref<2x2xi16, strided<[?, 1]>> into memref<4xi16, strided<[1]>>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%collapse_shape = memref.collapse_shape %arg1 [[0, 1]] : memref<2x2xi16, strided<[?, 1]>> into memref<4xi16, strided<[1]>>`"
// firstDifference.actual: "undefined behaviour (collapsing what is not contiguous)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'memref.collapse_shape'"
// signature.symptom: "the result is undefined: collapsing what is not contiguous"
// signature.context: ["scf.for"]
// signature.conditions: ["a view","an empty loop"]
// signature.exact: true
module {
  func.func @f1(%arg0: index {regionfuzz.value = -2 : index}, %arg1: memref<2x2xi16, strided<[?, 1]>> {regionfuzz.layout = strided<[4, 1]>, regionfuzz.value = dense<0> : tensor<2x2xi16>}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    scf.for %arg2 = %c0 to %arg0 step %c1 {
      %collapse_shape = memref.collapse_shape %arg1 [[0, 1]] : memref<2x2xi16, strided<[?, 1]>> into memref<4xi16, strided<[1]>>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
