// regionfuzz-fault: version=1
// fault: A shift is narrowed to a width that its amount exceeds.
// upstream: 218191 218495

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=852390527
// id: "149a20907a7d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.shli %0, %c39 : index`"
// firstDifference.expected: "0"
// firstDifference.after: "`%1 = arith.index_castui %0 : i8 to index`"
// firstDifference.actual: "poison"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.remsi","arith.shli"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}) -> index {
    %c1 = arith.constant 1 : index
    %c39 = arith.constant 39 : index
    %0 = arith.remsi %arg0, %c1 : index
    %1 = arith.shli %0, %c39 : index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=1498272641
// id: "f52171e11bb4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.shrui %0, %c63_i64 : i64`"
// firstDifference.expected: "0"
// firstDifference.after: "`%1 = arith.extui %0 : i16 to i64`"
// firstDifference.actual: "poison"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.shrui"]
module {
  func.func @f0() -> i64 {
    %c0_i64 = arith.constant 0 : i64
    %c63_i64 = arith.constant 63 : i64
    %c2_i64 = arith.constant 2 : i64
    %0 = arith.shrui %c0_i64, %c2_i64 : i64
    %1 = arith.shrui %0, %c63_i64 : i64
    return %1 : i64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=2401365514
// id: "a3464bc46175"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%0 = arith.shrsi %arg0, %idx32 : index`"
// firstDifference.expected: "-1"
// firstDifference.after: "`%2 = arith.index_cast %1 : i8 to index`"
// firstDifference.actual: "poison"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
module {
  func.func private @opaque1(index)
  func.func @f2() {
    %c-1 = arith.constant -1 : index
    %idx4 = index.constant 4
    %c1 = arith.constant 1 : index
    %idx32 = index.constant 32
    scf.for %arg0 = %c-1 to %idx4 step %c1 {
      %0 = arith.shrsi %arg0, %idx32 : index
      func.call @opaque1(%0) : (index) -> ()
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=2786408547
// id: "08756e467df5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.shrsi %0, %c48_i64 : i64`"
// firstDifference.expected: "0"
// firstDifference.after: "`%3 = arith.extsi %2 : i16 to i64`"
// firstDifference.actual: "poison"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.remsi","arith.shrsi"]
module {
  func.func @f0(%arg0: i64 {regionfuzz.value = 1 : i64}) -> i64 {
    %c7_i64 = arith.constant 7 : i64
    %c48_i64 = arith.constant 48 : i64
    %0 = arith.remsi %arg0, %c7_i64 : i64
    %1 = arith.shrsi %0, %c48_i64 : i64
    return %1 : i64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=873113304
// id: "278963be651e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.shrsi %0, %c9_i32 : i32`"
// firstDifference.expected: "0"
// firstDifference.after: "`%1 = arith.extui %0 : i8 to i32`"
// firstDifference.actual: "poison"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.shrsi"]
module {
  func.func @f0() -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %c7_i32 = arith.constant 7 : i32
    %c9_i32 = arith.constant 9 : i32
    %0 = arith.andi %c1_i32, %c7_i32 : i32
    %1 = arith.shrsi %0, %c9_i32 : i32
    return %1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=2786408547
// id: "348a00ed4f84"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%2 = arith.shrsi %c0_i64, %1 exact : i64`"
// firstDifference.expected: "0"
// firstDifference.after: "`%4 = arith.extui %3 : i16 to i64`"
// firstDifference.actual: "poison"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.extui","arith.shrsi"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = -8 : i8}) -> i64 {
    %c0_i64 = arith.constant 0 : i64
    %c2_i64 = arith.constant 2 : i64
    %0 = arith.extui %arg0 : i8 to i64
    %1 = arith.shrsi %0, %c2_i64 exact : i64
    %2 = arith.shrsi %c0_i64, %1 exact : i64
    return %2 : i64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
