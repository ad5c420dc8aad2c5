// regionfuzz-fault: version=1
// fault: `tensor.cast` is speculated, though its shape may not fit.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=1400694302
// id: "9b772eae5b8e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-code-motion"
// pass: "loop-invariant-code-motion"
// pipeline: "builtin.module(loop-invariant-code-motion)"
// blame: "speculation of 'tensor.cast'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%cast = tensor.cast %arg1 : tensor<?xi32> to tensor<2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%cast = tensor.cast %arg1 : tensor<?xi32> to tensor<2xi32>`"
// firstDifference.actual: "undefined behaviour (shape or layout differs from the type)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'tensor.cast'"
// signature.symptom: "the result is undefined: shape or layout differs from the type"
// signature.context: ["scf.for","tensor.cast"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f0(%arg0: index {regionfuzz.value = -1 : index}, %arg1: tensor<?xi32> {regionfuzz.value = dense<0> : tensor<8xi32>}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg2 = %c0 to %arg0 step %c1 {
      %cast = tensor.cast %arg1 : tensor<?xi32> to tensor<2xi32>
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

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=1872429481
// id: "acc80b56941d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result is undefined: shape or layout differs from the type"
// signature.context: ["scf.for","tensor.cast"]
// signature.conditions: ["an empty loop"]
module {
  func.func private @opaque0(i8)
  func.func @f1(%arg0: index {regionfuzz.value = 0 : index}, %arg1: tensor<?xi8> {regionfuzz.value = dense<0> : tensor<4xi8>}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg2 = %c0 to %arg0 step %c1 {
      %cast = tensor.cast %arg1 : tensor<?xi8> to tensor<2xi8>
      %extracted = tensor.extract %cast[%c0] : tensor<2xi8>
      func.call @opaque0(%extracted) : (i8) -> ()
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
