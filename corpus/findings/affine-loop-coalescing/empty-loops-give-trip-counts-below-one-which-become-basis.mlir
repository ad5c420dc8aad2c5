// regionfuzz-fault: version=1
// fault: Empty loops give trip counts below one, which become a basis and multiply to a positive count.
// upstream: 223231 223256

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=452310028
// id: "0bef0a9a03b0"
// aliases: ["531d2d306ee6"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "no basis element may be statically non-positive"
// signature.context: ["scf.for"]
// signature.exact: true
module {
  func.func @f0() {
    %c3 = arith.constant 3 : index
    %c17 = arith.constant 17 : index
    %idx4 = index.constant 4
    %idx1 = index.constant 1
    scf.for %arg0 = %c3 to %c17 step %idx4 {
      scf.for %arg1 = %c3 to %c3 step %idx1 {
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

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=655816375
// id: "f7563c3f7422"
// aliases: ["01e3d1ad3421"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::coalesceLoops"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "`scf.for %arg2 = %arg1 to %c1 step %c1_0 {...}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%4:2 = affine.delinearize_index %arg2 into (%0, %1) : index, index`"
// firstDifference.actual: "undefined behaviour (basis that is not positive)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "the result is undefined: basis that is not positive"
// signature.context: ["scf.for"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 1 : index}, %arg1: index {regionfuzz.value = 5 : index}) {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    scf.for %arg2 = %arg1 to %c1 step %c1_0 {
      scf.for %arg3 = %arg1 to %c1_1 step %arg0 {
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

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=3354989107
// id: "6d7acdc959d7"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "no basis element may be statically non-positive"
// signature.context: ["scf.for"]
// signature.conditions: ["a negative number"]
// signature.exact: true
module {
  func.func @f0() {
    %c0 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    %c2 = arith.constant 2 : index
    %c-3 = arith.constant -3 : index
    %c-5 = arith.constant -5 : index
    scf.for %arg0 = %c0 to %c7 step %c2 {
      scf.for %arg1 = %c-3 to %c-5 step %c2 {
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

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=1281959393
// id: "c7d6e020e16a"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "no basis element may be statically non-positive"
// signature.context: ["scf.for"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    scf.for %arg2 = %arg1 to %arg1 step %c1 {
      scf.for %arg3 = %c0 to %arg0 step %c1 {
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=851324766
// id: "a41ed9c6564c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "no basis element may be statically non-positive"
// signature.context: ["scf.for"]
// signature.conditions: ["a negative number"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1) {
    %c-3 = arith.constant -3 : index
    %c-3_0 = arith.constant -3 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c2_1 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0:2 = scf.for %arg1 = %c-3 to %c-3_0 step %c2 iter_args(%arg2 = %arg0, %arg3 = %arg0) -> (i1, i1) {
      %1:2 = scf.for %arg4 = %c0 to %c2_1 step %c1 iter_args(%arg5 = %arg2, %arg6 = %arg3) -> (i1, i1) {
        scf.yield %arg6, %arg6 : i1, i1
      }
      scf.yield %1#0, %1#1 : i1, i1
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.loop.coalesce %0 : (!transform.any_op) -> !transform.any_op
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1062056017
// id: "f932d0a12bda"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "no basis element may be statically non-positive"
// signature.context: ["scf.for"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    scf.for %arg2 = %c0 to %c3 step %c1 {
      scf.for %arg3 = %arg1 to %arg1 step %arg0 {
      }
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.loop.coalesce %0 : (!transform.any_op) -> !transform.any_op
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=751315481
// id: "f952f2f6e400"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "no basis element may be statically non-positive"
// signature.context: ["scf.for"]
// signature.exact: true
module {
  func.func @f1(%arg0: index) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    scf.for %arg1 = %c1 to %c1 step %c1 {
      scf.for %arg2 = %c1 to %arg0 step %c2 {
      }
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.loop.coalesce %0 : (!transform.any_op) -> !transform.any_op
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=371735574
// id: "4b3e9bb034ba"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// function: "mlir::coalesceLoops"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "`scf.for %arg2 = %c0 to %arg1 step %c1 {...} {regionfuzz.target}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%1:2 = affine.delinearize_index %arg2 into (%arg1, %arg0) : index, index`"
// firstDifference.actual: "undefined behaviour (basis that is not positive)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "the result is undefined: basis that is not positive"
// signature.context: ["scf.for"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -2 : index}, %arg1: index {regionfuzz.value = -1 : index}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    scf.for %arg2 = %c0 to %arg1 step %c1 {
      scf.for %arg3 = %c0 to %arg0 step %c1 {
      }
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.loop.coalesce %0 : (!transform.any_op) -> !transform.any_op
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

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=2006597557
// id: "4db940ee045b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::affine::coalesceLoops"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.for %arg3 = 0 to affine_map<(d0) -> (d0)>(%arg2) iter_args(%arg4 = %arg0) -> (index) {...}`"
// firstDifference.expected: "1"
// firstDifference.after: "`%3 = affine.for %arg3 = 0 to %2 iter_args(%arg4 = %arg0) -> (index) {...}`"
// firstDifference.actual: "0"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for"]
// signature.conditions: ["an empty loop"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}, %arg1: index {regionfuzz.value = -2 : index}, %arg2: index {regionfuzz.value = 7 : index}) -> index {
    %c1 = arith.constant 1 : index
    %0 = affine.for %arg3 = 0 to #map(%arg2) iter_args(%arg4 = %arg0) -> (index) {
      affine.for %arg5 = 0 to %arg1 {
      }
      affine.yield %c1 : index
    }
    return %0 : index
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=176577417
// id: "96c3b77ddf5f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// function: "mlir::coalesceLoops"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "`%1 = scf.for %arg2 = %c0 to %0 step %c1 iter_args(%arg3 = %arg0) -> (i32) {...} {regionfuzz.target}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%3:2 = affine.delinearize_index %arg2 into (%0, %0) : index, index`"
// firstDifference.actual: "undefined behaviour (basis that is not positive)"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "the result is undefined: basis that is not positive"
// signature.context: ["scf.for"]
// signature.conditions: ["a negative number"]
module {
  func.func @f1(%arg0: i32 {regionfuzz.value = 11 : i32}) {
    %c0 = arith.constant 0 : index
    %c-1 = arith.constant -1 : index
    %c1 = arith.constant 1 : index
    %c5 = arith.constant 5 : index
    scf.for %arg1 = %c0 to %c5 step %c1 {
      %0 = arith.addi %arg1, %c-1 : index
      %1 = scf.for %arg2 = %c0 to %0 step %c1 iter_args(%arg3 = %arg0) -> (i32) {
        %2 = scf.for %arg4 = %c0 to %0 step %c1 iter_args(%arg5 = %arg3) -> (i32) {
          scf.yield %arg5 : i32
        }
        scf.yield %2 : i32
      } {regionfuzz.target}
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.loop.coalesce %0 : (!transform.any_op) -> !transform.any_op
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=515807379
// id: "39a5c6634bcb"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// function: "mlir::coalesceLoops"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "`scf.for unsigned %arg2 = %c0 to %c2 step %c1 {...} {regionfuzz.target}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%2:2 = affine.delinearize_index %arg2 into (2, %0) : index, index`"
// firstDifference.actual: "undefined behaviour (basis that is not positive)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "the result is undefined: basis that is not positive"
// signature.context: ["scf.for"]
// signature.conditions: ["an empty loop","attribute unsignedCmp"]
module {
  func.func @f2(%arg0: index {regionfuzz.value = 0 : index}, %arg1: index {regionfuzz.value = 1 : index}) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    scf.for unsigned %arg2 = %c0 to %c2 step %c1 {
      scf.for unsigned %arg3 = %arg1 to %arg0 step %c1 {
      }
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.loop.coalesce %0 : (!transform.any_op) -> !transform.any_op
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

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=3190711567
// id: "499338fc0ba7"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::coalesceLoops"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "`scf.for %arg1 = %idx0 to %0 step %c1 {...}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%2:2 = affine.delinearize_index %arg1 into (%0, %0) : index, index`"
// firstDifference.actual: "undefined behaviour (basis that is not positive)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "the result is undefined: basis that is not positive"
// signature.context: ["scf.for"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0() {
    %idx0 = index.constant 0
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %idx-1 = index.constant -1
    scf.for %arg0 = %idx0 to %c3 step %c1 {
      %0 = arith.addi %arg0, %idx-1 : index
      scf.for %arg1 = %idx0 to %0 step %c1 {
        scf.for %arg2 = %idx0 to %0 step %c1 {
        }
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

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=2235811320
// id: "e0af60507985"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::coalesceLoops"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "`%3:2 = scf.for unsigned %arg3 = %c0 to %c2 step %idx1 iter_args(%arg4 = %2, %arg5 = %arg2) -> (index, index) {...}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%5:2 = affine.delinearize_index %arg3 into (2, %2) : index, index`"
// firstDifference.actual: "undefined behaviour (basis that is not positive)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "the result is undefined: basis that is not positive"
// signature.context: ["memref.load","memref.store","scf.for"]
// signature.conditions: ["a negative number","attribute unsignedCmp"]
module {
  func.func @f0(%arg0: memref<2x2xindex> {regionfuzz.value = dense<0> : tensor<2x2xindex>}, %arg1: index {regionfuzz.value = 0 : index}) {
    %c0 = arith.constant 0 : index
    %idx1 = index.constant 1
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %idx-1 = index.constant -1
    scf.for unsigned %arg2 = %c0 to %c2 step %idx1 {
      %0 = memref.load %arg0[%arg1, %arg2] : memref<2x2xindex>
      %1 = arith.andi %0, %c3 : index
      %2 = arith.addi %1, %idx-1 : index
      %3:2 = scf.for unsigned %arg3 = %c0 to %c2 step %idx1 iter_args(%arg4 = %2, %arg5 = %arg2) -> (index, index) {
        %4:2 = scf.for %arg6 = %c0 to %2 step %idx1 iter_args(%arg7 = %arg4, %arg8 = %arg5) -> (index, index) {
          scf.yield %arg7, %arg7 : index, index
        }
        scf.yield %4#0, %4#1 : index, index
      }
      memref.store %3#0, %arg0[%arg1, %idx1] : memref<2x2xindex>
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
