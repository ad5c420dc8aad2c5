// regionfuzz-fault: version=1
// fault: The initial value of a reduction is counted once for each copy.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=209137856
// id: "3d346e95d378"
// aliases: ["869353b24937"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam))"
// function: "mlir::affine::loopUnrollJamByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.for %arg2 = 0 to 4 iter_args(%arg3 = %arg0) -> (i16) {...}`"
// firstDifference.expected: "21"
// firstDifference.after: "`%6 = arith.addi %5, %1 : i16`"
// firstDifference.actual: "48"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for"]
module {
  func.func @f1(%arg0: i16 {regionfuzz.value = 9 : i16}, %arg1: i16 {regionfuzz.value = 3 : i16}) -> i16 {
    %0 = affine.for %arg2 = 0 to 4 iter_args(%arg3 = %arg0) -> (i16) {
      %1 = arith.addi %arg3, %arg1 : i16
      affine.yield %1 : i16
    }
    return %0 : i16
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=1999918949
// id: "073a97edb97f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam))"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0:2 = affine.for %arg1 = 0 to 6 iter_args(%arg2 = %arg0, %arg3 = %arg0) -> (i32, i32) {...}`"
// firstDifference.expected: "2"
// firstDifference.after: "`%0:2 = affine.for %arg1 = 4 to 6 iter_args(%arg2 = %c-2_i32, %arg3 = %c-2_i32) -> (i32, i32) {...}`"
// firstDifference.actual: "-2"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f2(%arg0: i32 {regionfuzz.value = 2 : i32}) -> i32 {
    %0:2 = affine.for %arg1 = 0 to 6 iter_args(%arg2 = %arg0, %arg3 = %arg0) -> (i32, i32) {
      %c-2_i32 = arith.constant -2 : i32
      affine.yield %arg2, %c-2_i32 : i32, i32
    }
    return %0#0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=4114398613
// id: "065a2bf6d565"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %2, %arg0[1] : memref<2xi32>`"
// firstDifference.expected: "32 in element 1"
// firstDifference.after: "`affine.store %5, %arg0[1] : memref<2xi32>`"
// firstDifference.actual: "8 in element 1"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load"]
module {
  func.func @f0(%arg0: memref<2xi32> {regionfuzz.value = dense<[1, 2]> : tensor<2xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: i32 {regionfuzz.value = 4 : i32}) {
    %0 = affine.for %arg3 = 0 to 3 iter_args(%arg4 = %arg1) -> (i32) {
      %1 = affine.load %arg0[1] : memref<2xi32>
      %2 = arith.muli %1, %arg4 : i32
      affine.store %2, %arg0[1] : memref<2xi32>
      affine.yield %arg2 : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
