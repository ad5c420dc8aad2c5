// regionfuzz-fault: version=1
// fault: `tensor.pad` is speculated, though its sizes may not fit its type.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=4156507211
// id: "243b7d73e847"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-code-motion"
// pass: "loop-invariant-code-motion"
// pipeline: "builtin.module(loop-invariant-code-motion)"
// blame: "speculation of 'tensor.pad'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%padded = tensor.pad %arg0 low[0] high[1] {...} : tensor<?xindex> to tensor<2xindex>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%padded = tensor.pad %arg0 low[0] high[1] {...} : tensor<?xindex> to tensor<2xindex>`"
// firstDifference.actual: "undefined behaviour (shape or layout differs from the type)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'tensor.pad'"
// signature.symptom: "the result is undefined: shape or layout differs from the type"
// signature.context: ["scf.for","tensor.pad"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f2(%arg0: tensor<?xindex> {regionfuzz.value = dense<0> : tensor<5xindex>}, %arg1: index {regionfuzz.value = -1 : index}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c7 = arith.constant 7 : index
    scf.for %arg2 = %c0 to %arg1 step %c1 {
      %padded = tensor.pad %arg0 low[0] high[1] {
      ^bb0(%arg3: index):
        tensor.yield %c7 : index
      } : tensor<?xindex> to tensor<2xindex>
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
