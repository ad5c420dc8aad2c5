// regionfuzz-fault: version=1
// fault: Block arguments that the body yields are not remapped, so swapped carried values come out wrong.
// upstream: none
// regressions: unroll-swaps-carried-values

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=1029605704
// id: "7edbe6870094"
// aliases: ["8c690cad4607"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll"
// pass: "affine-loop-unroll"
// pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-factor=-1}))"
// function: "mlir::affine::loopUnrollByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "no op"
// firstDifference.expected: "9"
// firstDifference.after: "no op"
// firstDifference.actual: "-132"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for"]
// signature.conditions: ["a block argument that is yielded"]
module {
  func.func @f1(%arg0: memref<i16> {regionfuzz.value = dense<9> : tensor<i16>}, %arg1: memref<i16> {regionfuzz.value = dense<-132> : tensor<i16>}, %arg2: memref<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg3: i16 {regionfuzz.value = 1 : i16}) -> memref<i16> {
    %0:2 = affine.for %arg4 = 0 to 2 iter_args(%arg5 = %arg0, %arg6 = %arg1) -> (memref<i16>, memref<i16>) {
      affine.store %arg3, %arg2[0] : memref<2xi16>
      affine.yield %arg6, %arg5 : memref<i16>, memref<i16>
    }
    return %0#0 : memref<i16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-factor=-1}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=223833509
// id: "2d2f22442d0a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll"
// pass: "affine-loop-unroll"
// pipeline: "builtin.module(func.func(affine-loop-unroll))"
// function: "mlir::affine::loopUnrollByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0:2 = affine.for %arg3 = 0 to 8 iter_args(%arg4 = %c4_i32, %arg5 = %arg0) -> (i32, i32) {...}`"
// firstDifference.expected: "67"
// firstDifference.after: "`%0:2 = affine.for %arg3 = 0 to 8 step 4 iter_args(%arg4 = %c4_i32, %arg5 = %arg0) -> (i32, i32) {...}`"
// firstDifference.actual: "37"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for"]
// signature.conditions: ["a block argument that is yielded","another access"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 6 : i32}, %arg1: memref<10x10xi32> {regionfuzz.value = dense<[[1, 2, 3, 4, 5, 6, 7, 8, 9, 10], [11, 12, 13, 14, 15, 16, 17, 18, 19, 20], [21, 22, 23, 24, 25, 26, 27, 28, 29, 30], [31, 32, 33, 34, 35, 36, 37, 38, 39, 40], [41, 42, 43, 44, 45, 46, 47, 48, 49, 50], [51, 52, 53, 54, 55, 56, 57, 58, 59, 60], [61, 62, 63, 64, 65, 66, 67, 68, 69, 70], [71, 72, 73, 74, 75, 76, 77, 78, 79, 80], [81, 82, 83, 84, 85, 86, 87, 88, 89, 90], [91, 92, 93, 94, 95, 96, 97, 98, 99, 100]]> : tensor<10x10xi32>}, %arg2: i32 {regionfuzz.value = 9 : i32}) -> i32 {
    %c4_i32 = arith.constant 4 : i32
    %0:2 = affine.for %arg3 = 0 to 8 iter_args(%arg4 = %c4_i32, %arg5 = %arg0) -> (i32, i32) {
      %c6 = arith.constant 6 : index
      %1 = memref.atomic_rmw minu %arg2, %arg1[%arg3, %c6] : (i32, memref<10x10xi32>) -> i32
      affine.yield %arg5, %1 : i32, i32
    }
    return %0#0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=2171663884
// id: "c34b669f976c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll"
// pass: "affine-loop-unroll"
// pipeline: "builtin.module(func.func(affine-loop-unroll))"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0:2 = affine.for %arg1 = 0 to 5 iter_args(%arg2 = %arg0, %arg3 = %arg0) -> (i8, i8) {...}`"
// firstDifference.expected: "0"
// firstDifference.after: "argument 0 of 'func.func'"
// firstDifference.actual: "4"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for"]
// signature.conditions: ["a block argument that is yielded","one value in two places"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 4 : i8}) -> i8 {
    %0:2 = affine.for %arg1 = 0 to 5 iter_args(%arg2 = %arg0, %arg3 = %arg0) -> (i8, i8) {
      %c0_i8 = arith.constant 0 : i8
      affine.yield %c0_i8, %arg2 : i8, i8
    }
    return %0#1 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1336501032
// id: "970b079fb44d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll"
// function: "mlir::affine::loopUnrollByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0:2 = affine.for %arg5 = 3 to 6 step 2 iter_args(%arg6 = %arg3, %arg7 = %arg0) -> (index, index) {...} {regionfuzz.target}`"
// firstDifference.expected: "1"
// firstDifference.after: "argument 3 of 'func.func'"
// firstDifference.actual: "0"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for"]
// signature.conditions: ["a block argument that is yielded"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 1 : index}, %arg1: memref<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg2: i32 {regionfuzz.value = 2 : i32}, %arg3: index {regionfuzz.value = 0 : index}, %arg4: index {regionfuzz.value = 1 : index}) -> index {
    %0:2 = affine.for %arg5 = 3 to 6 step 2 iter_args(%arg6 = %arg3, %arg7 = %arg0) -> (index, index) {
      affine.store %arg2, %arg1[%arg5 - 2] : memref<4xi32>
      affine.yield %arg4, %arg6 : index, index
    } {regionfuzz.target}
    return %0#1 : index
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll %0 {factor = 2 : i64} : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=2871739033
// id: "bfd1b34be95a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll"
// pass: "affine-loop-unroll"
// pipeline: "builtin.module(func.func(affine-loop-unroll))"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%1:2 = affine.for %arg5 = affine_map<(d0) -> (d0)>(%0) to 4 iter_args(%arg6 = %arg2, %arg7 = %arg2) -> (index, index) {...}`"
// firstDifference.expected: "0"
// firstDifference.after: "`%2:2 = affine.for %arg5 = affine_map<()[s0] -> (s0 + ((-s0) floordiv 4) * 4 + 4)>()[%0] to 4 iter_args(%arg6 = %1#1, %arg7 = %1#1) -> (index, index) {...}`"
// firstDifference.actual: "8"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for"]
// signature.conditions: ["a negative number","one value in two places"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index {regionfuzz.value = -1 : index}, %arg1: index {regionfuzz.value = 4 : index}, %arg2: index {regionfuzz.value = -1 : index}, %arg3: index {regionfuzz.value = 8 : index}, %arg4: index {regionfuzz.value = 0 : index}) -> index {
    %c5 = arith.constant 5 : index
    %0 = arith.remui %arg0, %c5 : index
    %1:2 = affine.for %arg5 = #map(%0) to 4 iter_args(%arg6 = %arg2, %arg7 = %arg2) -> (index, index) {
      %2 = arith.subi %0, %arg1 : index
      affine.yield %arg4, %arg3 : index, index
    }
    return %1#0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=2718292588
// id: "a9b0ee1bd6d0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll"
// pass: "affine-loop-unroll"
// pipeline: "builtin.module(func.func(affine-loop-unroll{cleanup-unroll=true}))"
// function: "mlir::affine::promoteIfSingleIteration"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0:2 = affine.for %arg1 = 0 to 2 iter_args(%arg2 = %c1_i32, %arg3 = %c8_i32) -> (i32, i32) {...}`"
// firstDifference.expected: "-2"
// firstDifference.after: "`%c1_i32 = arith.constant 1 : i32`"
// firstDifference.actual: "1"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","option cleanup-unroll=true"]
// signature.conditions: ["a block argument that is yielded"]
module {
  func.func @f3(%arg0: i32 {regionfuzz.value = -2 : i32}) -> i32 {
    %c8_i32 = arith.constant 8 : i32
    %c1_i32 = arith.constant 1 : i32
    %c7_i32 = arith.constant 7 : i32
    %0:2 = affine.for %arg1 = 0 to 2 iter_args(%arg2 = %c1_i32, %arg3 = %c8_i32) -> (i32, i32) {
      %1 = arith.muli %c7_i32, %arg3 : i32
      affine.yield %arg0, %arg2 : i32, i32
    }
    return %0#1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll{cleanup-unroll=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=1567737668
// id: "537f14ec4659"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll"
// pass: "affine-loop-unroll"
// pipeline: "builtin.module(func.func(affine-loop-unroll))"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%1:2 = affine.for %arg2 = 1 to affine_map<(d0) -> (d0)>(%0) step 4 iter_args(%arg3 = %c1_i32, %arg4 = %c1_i32) -> (i32, i32) {...}`"
// firstDifference.expected: "2"
// firstDifference.after: "`%2:2 = affine.for %arg2 = affine_map<()[s0] -> ((((s0 - 1) ceildiv 4) floordiv 4) * 16 + 1)>()[%0] to affine_map<(d0) -> (d0)>(%0) step 4 iter_args(%arg3 = %1#1`"
// firstDifference.actual: "1"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","arith.remui"]
// signature.conditions: ["a block argument that is yielded","a negative number","one value in two places"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index {regionfuzz.value = -2 : index}, %arg1: i32 {regionfuzz.value = 2 : i32}) -> i32 {
    %c24 = arith.constant 24 : index
    %0 = arith.remui %arg0, %c24 : index
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %1:2 = affine.for %arg2 = 1 to #map(%0) step 4 iter_args(%arg3 = %c1_i32, %arg4 = %c1_i32) -> (i32, i32) {
      %2 = arith.xori %arg4, %c2_i32 : i32
      affine.yield %arg1, %arg3 : i32, i32
    }
    return %1#0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
