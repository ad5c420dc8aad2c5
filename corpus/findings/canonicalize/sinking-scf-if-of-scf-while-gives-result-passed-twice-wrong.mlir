// regionfuzz-fault: version=1
// fault: Sinking an `scf.if` of `scf.while` gives a result that is passed twice the wrong value.
// upstream: 219456 219458
// regressions: while-if-sinking-repeated-condition-operand

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=760813070
// id: "fcbca6304369"
// aliases: ["788cf1601963"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "WhileMoveIfDown"
// function: "WhileMoveIfDown"
// source: "SCF.cpp (MLIRSCFDialect)"
// firstDifference.before: "`%0:3 = scf.while (%arg4 = %arg1, %arg5 = %arg0) : (i32, i32) -> (i32, i32, i32) {...} do {...}`"
// firstDifference.expected: "1"
// firstDifference.after: "`%0 = scf.while (%arg4 = %arg1, %arg5 = %arg0) : (i32, i32) -> i32 {...} do {...}`"
// firstDifference.actual: "9"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WhileMoveIfDown"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.if","scf.while"]
// signature.conditions: ["a block argument that is yielded","one value in two places"]
module {
  func.func @f3(%arg0: i32 {regionfuzz.value = 2 : i32}, %arg1: i32 {regionfuzz.value = 6 : i32}, %arg2: i32 {regionfuzz.value = 1 : i32}, %arg3: i32 {regionfuzz.value = -2 : i32}) -> i32 {
    %c-1_i32 = arith.constant -1 : i32
    %c9_i32 = arith.constant 9 : i32
    %0:3 = scf.while (%arg4 = %arg1, %arg5 = %arg0) : (i32, i32) -> (i32, i32, i32) {
      %1 = arith.cmpi sgt, %arg4, %c-1_i32 : i32
      %2 = scf.if %1 -> (i32) {
        scf.yield %arg2 : i32
      } else {
        scf.yield %c9_i32 : i32
      }
      scf.condition(%1) %2, %2, %arg5 : i32, i32, i32
    } do {
    ^bb0(%arg4: i32, %arg5: i32, %arg6: i32):
      scf.yield %arg3, %arg5 : i32, i32
    }
    return %0#2 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1013685499
// id: "25d944629e3f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "WhileMoveIfDown"
// function: "WhileMoveIfDown"
// source: "SCF.cpp (MLIRSCFDialect)"
// firstDifference.before: "`%c5_i32 = arith.constant 5 : i32`"
// firstDifference.expected: "5"
// firstDifference.after: "argument 0 of 'scf.while'"
// firstDifference.actual: "0"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WhileMoveIfDown"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.if","scf.while"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}, %arg1: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: i32 {regionfuzz.value = 7 : i32}) {
    %c0_i32 = arith.constant 0 : i32
    %c5_i32 = arith.constant 5 : i32
    %0:2 = scf.while (%arg4 = %c0_i32) : (i32) -> (index, index) {
      %1 = arith.cmpi sgt, %c5_i32, %arg4 : i32
      %2 = scf.if %1 -> (index) {
        scf.yield %arg2 : index
      } else {
        scf.yield %arg0 : index
      }
      scf.condition(%1) %2, %2 : index, index
    } do {
    ^bb0(%arg4: index, %arg5: index):
      %idx0 = index.constant 0
      memref.store %arg5, %arg1[%idx0] : memref<2xindex>
      scf.yield %arg3 : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=3907939708
// id: "5b568354c685"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "WhileMoveIfDown"
// function: "WhileMoveIfDown"
// source: "SCF.cpp (MLIRSCFDialect)"
// firstDifference.before: "`%1 = arith.sitofp %arg5 : i8 to f64`"
// firstDifference.expected: "8"
// firstDifference.after: "`%cst = arith.constant 1.000000e+00 : f64`"
// firstDifference.actual: "1"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WhileMoveIfDown"
// signature.symptom: "the result computes something else"
// signature.context: ["memref.store","scf.if","scf.while"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: memref<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg1: i8 {regionfuzz.value = 8 : i8}, %arg2: i32 {regionfuzz.value = 6 : i32}, %arg3: i32 {regionfuzz.value = 3 : i32}) {
    %c0_i32 = arith.constant 0 : i32
    %c1_i8 = arith.constant 1 : i8
    %0:2 = scf.while (%arg4 = %c0_i32) : (i32) -> (i8, i8) {
      %1 = arith.cmpi sgt, %arg3, %arg4 : i32
      %2 = scf.if %1 -> (i8) {
        scf.yield %arg1 : i8
      } else {
        scf.yield %c1_i8 : i8
      }
      scf.condition(%1) %2, %2 : i8, i8
    } do {
    ^bb0(%arg4: i8, %arg5: i8):
      %1 = arith.sitofp %arg5 : i8 to f64
      %c1 = arith.constant 1 : index
      memref.store %1, %arg0[%c1] : memref<2xf64>
      scf.yield %arg2 : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
