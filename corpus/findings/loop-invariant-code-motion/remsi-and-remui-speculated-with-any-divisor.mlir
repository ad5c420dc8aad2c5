// regionfuzz-fault: version=1
// fault: `remsi` and `remui` are speculated with any divisor.
// upstream: 188263
// regressions: licm-speculates-remainder-by-zero

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=616760773
// id: "547d1d61ee85"
// aliases: ["bd85459a0f6f"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-code-motion"
// pass: "loop-invariant-code-motion"
// pipeline: "builtin.module(loop-invariant-code-motion)"
// blame: "speculation of 'arith.remsi'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%0 = arith.remsi %arg0, %arg0 : index`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = arith.remsi %arg0, %arg0 : index`"
// firstDifference.actual: "undefined behaviour (division by zero)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'arith.remsi'"
// signature.symptom: "the result is undefined: division by zero"
// signature.context: ["arith.remsi","scf.for"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f2(%arg0: index {regionfuzz.value = 0 : index}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    scf.for %arg1 = %c0 to %arg0 step %c1 {
      %0 = arith.remsi %arg0, %arg0 : index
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
// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=131986286
// id: "1fd0b034a696"
// aliases: ["7a2c520c9666"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-code-motion"
// pass: "loop-invariant-code-motion"
// pipeline: "builtin.module(loop-invariant-code-motion)"
// blame: "speculation of 'arith.remui'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%0 = arith.remui %arg0, %arg0 : i8`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = arith.remui %arg0, %arg0 : i8`"
// firstDifference.actual: "undefined behaviour (division by zero)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'arith.remui'"
// signature.symptom: "the result is undefined: division by zero"
// signature.context: ["arith.remui","scf.for"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 0 : i8}) {
    %c0_i8 = arith.constant 0 : i8
    %c1_i8 = arith.constant 1 : i8
    scf.for %arg1 = %c0_i8 to %arg0 step %c1_i8  : i8 {
      %0 = arith.remui %arg0, %arg0 : i8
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
