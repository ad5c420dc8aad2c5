// regionfuzz-fault: version=1
// fault: The bounds of an unsigned loop wrap around when an addend or a factor is folded into them.

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=3161700134
// id: "e24a3f21f152"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%0 = scf.for unsigned %arg2 = %c1_i16 to %c-8_i16 step %c3_i16 iter_args(%arg3 = %arg0) -> (index)  : i16 {...}`"
// firstDifference.expected: "-3"
// firstDifference.after: "`%2 = scf.for unsigned %arg2 = %0 to %1 step %c3_i16 iter_args(%arg3 = %arg0) -> (index)  : i16 {...}`"
// firstDifference.actual: "1"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","scf.for"]
// signature.conditions: ["a negative number","attribute unsignedCmp"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 1 : index}, %arg1: index {regionfuzz.value = -3 : index}) -> index {
    %c1_i16 = arith.constant 1 : i16
    %c-8_i16 = arith.constant -8 : i16
    %c3_i16 = arith.constant 3 : i16
    %c-3_i16 = arith.constant -3 : i16
    %0 = scf.for unsigned %arg2 = %c1_i16 to %c-8_i16 step %c3_i16 iter_args(%arg3 = %arg0) -> (index)  : i16 {
      %1 = arith.addi %arg2, %c-3_i16 : i16
      scf.yield %arg1 : index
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
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=2187164898
// id: "5b2547c4170b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 0 of 'scf.for'"
// firstDifference.expected: "4"
// firstDifference.after: "`%c-8_i8 = arith.constant -8 : i8`"
// firstDifference.actual: "-8"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.muli","scf.for"]
// signature.conditions: ["a negative number","attribute unsignedCmp"]
module {
  func.func @f0() {
    %c1_i8 = arith.constant 1 : i8
    %c-8_i8 = arith.constant -8 : i8
    %c3_i8 = arith.constant 3 : i8
    %c4_i8 = arith.constant 4 : i8
    scf.for unsigned %arg0 = %c1_i8 to %c-8_i8 step %c3_i8  : i8 {
      %0 = arith.muli %arg0, %c4_i8 : i8
      func.call @effect_0() : () -> ()
    }
    return
  }
  func.func private @effect_0()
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
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=1310675751
// id: "7c11aadca630"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 0 of 'scf.for'"
// firstDifference.expected: "2"
// firstDifference.after: "`%c-8_i8 = arith.constant -8 : i8`"
// firstDifference.actual: "-8"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","scf.for"]
// signature.conditions: ["a large number","a negative number","attribute unsignedCmp"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 44 : i8}, %arg1: i8 {regionfuzz.value = 8 : i8}) -> i8 attributes {regionfuzz.environment = 3 : i64} {
    %c1_i8 = arith.constant 1 : i8
    %c-8_i8 = arith.constant -8 : i8
    %c1_i8_0 = arith.constant 1 : i8
    %0 = scf.for unsigned %arg2 = %c1_i8 to %c-8_i8 step %c1_i8_0 iter_args(%arg3 = %arg0) -> (i8)  : i8 {
      %1 = arith.addi %arg2, %arg0 : i8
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
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=1043518020
// id: "a5d1112d771f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 0 of 'scf.for'"
// firstDifference.expected: "1"
// firstDifference.after: "`%c2 = arith.constant 2 : index`"
// firstDifference.actual: "2"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","memref.store","scf.for"]
// signature.conditions: ["a negative number","attribute unsignedCmp"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -2 : index}, %arg1: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg2: index {regionfuzz.value = -2 : index}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    scf.for unsigned %arg3 = %c0 to %c2 step %c1 {
      %0 = arith.addi %arg3, %arg0 : index
      %c1_0 = arith.constant 1 : index
      memref.store %arg2, %arg1[%c1_0] : memref<2xindex>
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
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=4166662639
// id: "a9a9db2f66f5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "the entry"
// firstDifference.expected: "no further call"
// firstDifference.after: "`func.call @opaque0() : () -> ()`"
// firstDifference.actual: "@opaque0()"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.muli","scf.for"]
// signature.conditions: ["an empty loop","attribute overflowFlags"]
module {
  func.func private @opaque0()
  func.func @f1() {
    %c-8_i32 = arith.constant -8 : i32
    %c5_i32 = arith.constant 5 : i32
    %c1_i32 = arith.constant 1 : i32
    %c3_i32 = arith.constant 3 : i32
    scf.for unsigned %arg0 = %c-8_i32 to %c5_i32 step %c1_i32  : i32 {
      %0 = arith.muli %arg0, %c3_i32 overflow<nuw> : i32
      func.call @opaque0() : () -> ()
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
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=652623068
// id: "bfc133090e7c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 0 of 'scf.for'"
// firstDifference.expected: "-3"
// firstDifference.after: "`%c-1 = arith.constant -1 : index`"
// firstDifference.actual: "-1"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["attribute overflowFlags"]
module {
  func.func private @opaque0()
  func.func @f4() {
    %c-5 = arith.constant -5 : index
    %c-1 = arith.constant -1 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    scf.for unsigned %arg0 = %c-5 to %c-1 step %c2 {
      %0 = arith.muli %arg0, %c3 overflow<nuw> : index
      func.call @opaque0() : () -> ()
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
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=2269581148
// id: "d4590b4969a0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "the entry"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`memref.store %arg1, %arg0[%c0] : memref<2xindex>`"
// firstDifference.actual: "-1 in element 0"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","scf.for"]
// signature.conditions: ["an empty loop","attribute unsignedCmp"]
module {
  func.func @f0(%arg0: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg1: index {regionfuzz.value = -1 : index}) {
    %c2 = arith.constant 2 : index
    %c-1 = arith.constant -1 : index
    %c24 = arith.constant 24 : index
    %c2_0 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    scf.for unsigned %arg2 = %c-1 to %c24 step %c2_0 {
      %0 = arith.addi %arg2, %c2 : index
      memref.store %arg1, %arg0[%c0] : memref<2xindex>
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
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=3507632782
// id: "de07c5d64c88"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "the entry"
// firstDifference.expected: "no further call"
// firstDifference.after: "`func.call @opaque0(%arg1) : (index) -> ()`"
// firstDifference.actual: "@opaque0(104)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["an empty loop"]
module {
  func.func private @opaque0(index)
  func.func @f2(%arg0: index {regionfuzz.value = 9223372036854775795 : index}) {
    %idx-8 = index.constant -8
    %idx5 = index.constant 5
    %c1 = arith.constant 1 : index
    scf.for unsigned %arg1 = %idx-8 to %idx5 step %c1 {
      %0 = arith.muli %arg1, %arg0 : index
      func.call @opaque0(%0) : (index) -> ()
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
