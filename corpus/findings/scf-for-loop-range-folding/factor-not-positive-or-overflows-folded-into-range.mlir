// regionfuzz-fault: version=1
// fault: A factor that is not positive, or that overflows, is folded into the range.
// upstream: 56235 188995

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=1763354000
// id: "c5841a947ffd"
// aliases: ["23d3d9242a24"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 0 of 'scf.for'"
// firstDifference.expected: "1"
// firstDifference.after: "`%c4 = arith.constant 4 : index`"
// firstDifference.actual: "4"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result is undefined: step that is not positive"
// signature.context: ["arith.muli","scf.for"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}) {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    scf.for unsigned %arg1 = %c0 to %c4 step %c1 {
      %0 = arith.muli %arg1, %arg0 : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=699615852
// id: "15401f739a04"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 0 of 'scf.for'"
// firstDifference.expected: "1"
// firstDifference.after: "`%c5 = arith.constant 5 : index`"
// firstDifference.actual: "5"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","scf.for"]
// signature.conditions: ["a large number"]
module {
  func.func @f1(%arg0: index {regionfuzz.value = 9223372036854775807 : index}, %arg1: index {regionfuzz.value = 1 : index}) -> index {
    %c5 = arith.constant 5 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg2 = %c0 to %c5 step %c1 iter_args(%arg3 = %arg1) -> (index) {
      %1 = arith.addi %arg0, %arg2 : index
      scf.yield %1 : index
    }
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=535537902
// id: "2698533d934f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 0 of 'scf.for'"
// firstDifference.expected: "1"
// firstDifference.after: "`%idx5 = index.constant 5`"
// firstDifference.actual: "5"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["a large number"]
module {
  func.func @f1(%arg0: index {regionfuzz.value = 3950029695195595642 : index}, %arg1: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}) {
    %c0 = arith.constant 0 : index
    %idx5 = index.constant 5
    %idx1 = index.constant 1
    scf.for %arg2 = %c0 to %idx5 step %idx1 {
      %0 = arith.muli %arg2, %arg0 : index
      %c0_0 = arith.constant 0 : index
      memref.store %0, %arg1[%c0_0] : memref<2xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=398786613
// id: "5310557e223b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 0 of 'scf.for'"
// firstDifference.expected: "1"
// firstDifference.after: "`%c6 = arith.constant 6 : index`"
// firstDifference.actual: "6"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.subi","scf.for"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg1: index {regionfuzz.value = -9223372036854775802 : index}, %arg2: index {regionfuzz.value = 2 : index}, %arg3: index {regionfuzz.value = -2 : index}) {
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %c6 = arith.constant 6 : index
    %0 = arith.subi %arg2, %arg1 : index
    scf.for %arg4 = %idx0 to %c6 step %idx1 {
      %1 = arith.muli %arg4, %0 : index
      memref.store %arg3, %arg0[%idx0] : memref<2xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=4155095036
// id: "5529a195ead8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 0 of 'scf.for'"
// firstDifference.expected: "-8"
// firstDifference.after: "`%c1 = arith.constant 1 : index`"
// firstDifference.actual: "1"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["a large number","a negative number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -2147483648 : index}) -> index {
    %c-8 = arith.constant -8 : index
    %c1 = arith.constant 1 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %0 = scf.for %arg1 = %c-8 to %c1 step %c5270498306774157604 iter_args(%arg2 = %arg0) -> (index) {
      %1 = arith.muli %arg1, %arg0 : index
      %c0 = arith.constant 0 : index
      scf.yield %c0 : index
    }
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=2931737568
// id: "8b04e7f91ee9"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 0 of 'scf.for'"
// firstDifference.expected: "3"
// firstDifference.after: "`%c17_i8 = arith.constant 17 : i8`"
// firstDifference.actual: "17"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.muli","scf.for"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 3 : i8}, %arg1: i8 {regionfuzz.value = 9 : i8}) -> i8 {
    %c0_i8 = arith.constant 0 : i8
    %c17_i8 = arith.constant 17 : i8
    %c3_i8 = arith.constant 3 : i8
    %0 = scf.for %arg2 = %c0_i8 to %c17_i8 step %c3_i8 iter_args(%arg3 = %arg0) -> (i8)  : i8 {
      %1 = arith.muli %arg2, %c3_i8 : i8
      %2 = arith.muli %1, %arg0 : i8
      scf.yield %arg1 : i8
    }
    return %0 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=2835071571
// id: "a370dfb53683"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 0 of 'scf.for'"
// firstDifference.expected: "-4"
// firstDifference.after: "`%c6_i32 = arith.constant 6 : i32`"
// firstDifference.actual: "6"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","scf.for"]
// signature.conditions: ["a large number","a negative number"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 2147483647 : i32}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: i32 {regionfuzz.value = 0 : i32}) -> i32 attributes {regionfuzz.environment = 4 : i64} {
    %c-8_i32 = arith.constant -8 : i32
    %c6_i32 = arith.constant 6 : i32
    %c4_i32 = arith.constant 4 : i32
    %0 = scf.for %arg3 = %c-8_i32 to %c6_i32 step %c4_i32 iter_args(%arg4 = %arg1) -> (i32)  : i32 {
      %1 = arith.addi %arg3, %arg0 : i32
      scf.yield %arg2 : i32
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=248726122
// id: "eb85cd8874d0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 0 of 'scf.for'"
// firstDifference.expected: "1"
// firstDifference.after: "`%c6 = arith.constant 6 : index`"
// firstDifference.actual: "6"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.muli","scf.for"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -6926782734747340496 : index}, %arg1: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg2: index {regionfuzz.value = 3 : index}) {
    %c0 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    scf.for %arg3 = %c0 to %c6 step %c1 {
      %0 = arith.muli %arg3, %arg0 : index
      %1 = arith.muli %0, %c4 : index
      memref.store %arg2, %arg1[%c0] : memref<2xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=2264930861
// id: "55e3bd67286f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 0 of 'scf.for'"
// firstDifference.expected: "1"
// firstDifference.after: "`%c5 = arith.constant 5 : index`"
// firstDifference.actual: "5"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result is undefined: step that is not positive"
// signature.context: ["arith.muli","scf.for"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -7 : index}) {
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %idx1 = index.constant 1
    scf.for %arg1 = %c0 to %c5 step %idx1 {
      %0 = arith.muli %arg1, %arg0 : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=2206616658
// id: "78999357b43c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`scf.for %arg2 = %c0_i32 to %arg0 step %c1_i32  : i32 {...}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`scf.for %arg2 = %0 to %1 step %2  : i32 {...}`"
// firstDifference.actual: "undefined behaviour (step that is not positive)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result is undefined: step that is not positive"
// signature.context: ["arith.muli","scf.for"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 0 : i32}, %arg1: i32 {regionfuzz.value = 0 : i32}) {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg2 = %c0_i32 to %arg0 step %c1_i32  : i32 {
      %0 = arith.muli %arg1, %arg2 : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=1846298554
// id: "eb417627bf84"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 0 of 'scf.for'"
// firstDifference.expected: "1"
// firstDifference.after: "`%idx2 = index.constant 2`"
// firstDifference.actual: "2"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result is undefined: step that is not positive"
// signature.context: ["arith.muli","scf.for"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 7049683180724365681 : index}) attributes {regionfuzz.environment = 1 : i64} {
    %idx1 = index.constant 1
    %idx2 = index.constant 2
    %c2 = arith.constant 2 : index
    scf.for %arg1 = %idx1 to %idx2 step %c2 {
      %0 = arith.muli %arg1, %arg0 : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=2315486352
// id: "ce2024c42886"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 0 of 'scf.for'"
// firstDifference.expected: "3"
// firstDifference.after: "`%c-126_i8 = arith.constant -126 : i8`"
// firstDifference.actual: "-126"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.muli","scf.for"]
// signature.conditions: ["a large number","attribute unsignedCmp"]
module {
  func.func @f2(%arg0: i8 {regionfuzz.value = 8 : i8}) -> i8 {
    %c2_i8 = arith.constant 2 : i8
    %c-126_i8 = arith.constant -126 : i8
    %c1_i8 = arith.constant 1 : i8
    %c-32_i8 = arith.constant -32 : i8
    %c2_i8_0 = arith.constant 2 : i8
    %0 = scf.for unsigned %arg1 = %c2_i8 to %c-126_i8 step %c1_i8 iter_args(%arg2 = %arg0) -> (i8)  : i8 {
      %1 = arith.muli %arg1, %c2_i8_0 : i8
      scf.yield %c-32_i8 : i8
    }
    return %0 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=339206929
// id: "2d5b4ba0bc0a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 0 of 'scf.for'"
// firstDifference.expected: "2"
// firstDifference.after: "`%idx6 = index.constant 6`"
// firstDifference.actual: "6"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.subi","scf.for"]
module {
  func.func @f1(%arg0: index {regionfuzz.value = 8 : index}, %arg1: index {regionfuzz.value = -9223372036854775802 : index}, %arg2: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}) {
    %idx1 = index.constant 1
    %idx6 = index.constant 6
    %0 = arith.subi %arg1, %arg0 : index
    scf.for %arg3 = %idx1 to %idx6 step %idx1 {
      %1 = arith.muli %arg3, %0 : index
      %c1 = arith.constant 1 : index
      memref.store %1, %arg2[%c1] : memref<2xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
