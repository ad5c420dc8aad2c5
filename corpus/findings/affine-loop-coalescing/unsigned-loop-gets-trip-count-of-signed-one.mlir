// regionfuzz-fault: version=1
// fault: An unsigned loop gets the trip count of a signed one.

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=1766285206
// id: "4cb43c2b4fef"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "no op"
// firstDifference.expected: "0 in element 54"
// firstDifference.after: "`memref.store %arg3, %arg0[%c6, %c6_3] : memref<8x8xi32>`"
// firstDifference.actual: "2 in element 54"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["an empty loop","attribute unsignedCmp"]
module {
  func.func @f0(%arg0: memref<8x8xi32> {regionfuzz.value = dense<0> : tensor<8x8xi32>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: index {regionfuzz.value = 2 : index}, %arg3: i32 {regionfuzz.value = 2 : i32}) {
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c2 = arith.constant 2 : index
    scf.for %arg4 = %arg1 to %arg2 step %c1 {
      scf.for unsigned %arg5 = %c-1 to %arg2 step %c2 {
        %c6 = arith.constant 6 : index
        %c6_0 = arith.constant 6 : index
        memref.store %arg3, %arg0[%c6, %c6_0] : memref<8x8xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
