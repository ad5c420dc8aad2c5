// regionfuzz-fault: version=1
// fault: `memref.reinterpret_cast` is speculated, though its strides may not fit its type.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=3070355800
// id: "15da5790ecfe"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// blame: "speculation of 'memref.reinterpret_cast'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%reinterpret_cast = memref.reinterpret_cast %arg1 to offset: [0], sizes: [%c2, %c2], strides: [%arg2, 1] : memref<2xi32> to memref<?x?xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%reinterpret_cast = memref.reinterpret_cast %arg1 to offset: [0], sizes: [%c2, %c2], strides: [%arg2, 1] : memref<2xi32> to memref<?x?xi32>`"
// firstDifference.actual: "undefined behaviour (shape or layout differs from the type)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'memref.reinterpret_cast'"
// signature.symptom: "the result is undefined: shape or layout differs from the type"
// signature.context: ["memref.load","scf.for"]
// signature.conditions: ["a view","an empty loop"]
// signature.exact: true
module {
  func.func @f2(%arg0: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg2: index {regionfuzz.value = 3 : index}, %arg3: index {regionfuzz.value = -1 : index}, %arg4: index {regionfuzz.value = 8 : index}) {
    %idx1 = index.constant 1
    %idx0 = index.constant 0
    %c2 = arith.constant 2 : index
    scf.for %arg5 = %idx0 to %arg3 step %idx1 {
      %reinterpret_cast = memref.reinterpret_cast %arg1 to offset: [0], sizes: [%c2, %c2], strides: [%arg2, 1] : memref<2xi32> to memref<?x?xi32>
      %0 = memref.load %reinterpret_cast[%idx0, %idx0] : memref<?x?xi32>
      memref.store %0, %arg0[%arg4] : memref<2xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
