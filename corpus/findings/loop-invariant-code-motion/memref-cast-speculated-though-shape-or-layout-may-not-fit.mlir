// regionfuzz-fault: version=1
// fault: `memref.cast` is speculated, though its shape or layout may not fit.

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=4112202707
// id: "dd688a932e00"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-code-motion"
// pass: "loop-invariant-code-motion"
// pipeline: "builtin.module(loop-invariant-code-motion)"
// blame: "speculation of 'memref.cast'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%cast = memref.cast %arg1 : memref<2x2xindex, strided<[?, 1]>> to memref<?x?xindex>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%cast = memref.cast %arg1 : memref<2x2xindex, strided<[?, 1]>> to memref<?x?xindex>`"
// firstDifference.actual: "undefined behaviour (shape or layout differs from the type)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'memref.cast'"
// signature.symptom: "the result is undefined: shape or layout differs from the type"
// signature.context: ["scf.for"]
// signature.conditions: ["a view","an empty loop"]
// signature.exact: true
module {
  func.func @f1(%arg0: index {regionfuzz.value = -2 : index}, %arg1: memref<2x2xindex, strided<[?, 1]>> {regionfuzz.layout = strided<[3, 1]>, regionfuzz.value = dense<0> : tensor<2x2xindex>}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg2 = %c0 to %arg0 step %c1 {
      %cast = memref.cast %arg1 : memref<2x2xindex, strided<[?, 1]>> to memref<?x?xindex>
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
