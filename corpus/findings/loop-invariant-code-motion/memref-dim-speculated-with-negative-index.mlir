// regionfuzz-fault: version=1
// fault: `memref.dim` is speculated with a negative index.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=980343475
// id: "0cf4fab5f720"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// blame: "speculation of 'memref.dim'"
// function: "mlir::memref::DimOp::getSpeculatability"
// source: "MemRefOps.cpp (MLIRMemRefDialect)"
// firstDifference.before: "`%dim = memref.dim %arg1, %c-1 : memref<?x2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%dim = memref.dim %arg1, %c-1 : memref<?x2xi32>`"
// firstDifference.actual: "undefined behaviour (dimension out of range)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'memref.dim'"
// signature.symptom: "the result is undefined: dimension out of range"
// signature.context: ["affine.for","memref.dim"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f2(%arg0: index {regionfuzz.value = -2 : index}, %arg1: memref<?x2xi32> {regionfuzz.value = dense<0> : tensor<16x2xi32>}) {
    %c-1 = arith.constant -1 : index
    affine.for %arg2 = 2 to %arg0 step 2 {
      %dim = memref.dim %arg1, %c-1 : memref<?x2xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
