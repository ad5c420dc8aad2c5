// regionfuzz-fault: version=1
// fault: A `memref.subview` that may be out of bounds is speculated.
// upstream: 152164
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=1673121898
// id: "f9a2b240e522"
// aliases: ["2709391ab363"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-code-motion"
// pass: "loop-invariant-code-motion"
// pipeline: "builtin.module(loop-invariant-code-motion)"
// blame: "speculation of 'memref.subview'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%subview = memref.subview %arg0[%c0, %c0_0] [6, 6] [1, %c1] : memref<6x?xindex, strided<[6, 1], offset: ?>> to memref<6x6xindex, strided<[6, ?], offset: ?>>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%subview = memref.subview %arg0[%c0, %c0_0] [6, 6] [1, %c1] : memref<6x?xindex, strided<[6, 1], offset: ?>> to memref<6x6xindex, strided<[6, ?], offset: ?>>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'memref.subview'"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["scf.for"]
// signature.conditions: ["a view","an empty loop"]
// signature.exact: true
module {
  func.func @f2(%arg0: memref<6x?xindex, strided<[6, 1], offset: ?>> {regionfuzz.value = dense<0> : tensor<6x4xindex>}) {
    %c0 = arith.constant 0 : index
    %c-3 = arith.constant -3 : index
    %c3 = arith.constant 3 : index
    scf.for %arg1 = %c0 to %c-3 step %c3 {
      %c1 = arith.constant 1 : index
      %c0_0 = arith.constant 0 : index
      %subview = memref.subview %arg0[%c0, %c0_0] [6, 6] [1, %c1] : memref<6x?xindex, strided<[6, 1], offset: ?>> to memref<6x6xindex, strided<[6, ?], offset: ?>>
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
