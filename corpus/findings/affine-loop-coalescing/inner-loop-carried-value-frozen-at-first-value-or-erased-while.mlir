// regionfuzz-fault: version=1
// fault: The inner loop's carried value is frozen at its first value, or erased while in use.
// upstream: 216455 216494
// regressions: coalescing-deep-nest-dangling-iter-arg coalescing-freezes-affine-iter-arg

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=1749727325
// id: "f0a27b5a97f1"
// aliases: ["a42de68ed6d4"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::affine::coalesceLoops"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg5, %arg0[%arg4] : memref<2xi8>`"
// firstDifference.expected: "1 in element 1"
// firstDifference.after: "`affine.store %arg2, %arg0[%3] : memref<2xi8>`"
// firstDifference.actual: "0 in element 1"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for"]
module {
  func.func @f0(%arg0: memref<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: i8 {regionfuzz.value = 1 : i8}, %arg2: i8 {regionfuzz.value = 0 : i8}) {
    affine.for %arg3 = 0 to 3 {
      %0 = affine.for %arg4 = 0 to 2 iter_args(%arg5 = %arg2) -> (i8) {
        affine.store %arg5, %arg0[%arg4] : memref<2xi8>
        affine.yield %arg1 : i8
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
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=1560281642
// id: "c33e3bec449e"
// aliases: ["6cb2e0529fde"]
// kind: "crash"
// property: "references"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "an erased value is still in use"
// signature.context: ["affine.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2xi8>, %arg1: i8) {
    affine.for %arg2 = 0 to 3 {
      affine.for %arg3 = 0 to 3 {
        %0 = affine.for %arg4 = 0 to 3 iter_args(%arg5 = %arg1) -> (i8) {
          affine.store %arg5, %arg0[%arg3, %arg4] : memref<2x2xi8>
          affine.yield %arg1 : i8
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
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=1934719221
// id: "4779657a6f11"
// kind: "crash"
// property: "references"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "an erased value is still in use"
// signature.context: ["scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) -> index {
    %c0_i32 = arith.constant 0 : i32
    %c5_i32 = arith.constant 5 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %0 = scf.for %arg1 = %c0_i32 to %c5_i32 step %c1_i32 iter_args(%arg2 = %c1_0) -> (index)  : i32 {
      %1 = scf.for %arg3 = %c0 to %arg0 step %c1 iter_args(%arg4 = %arg2) -> (index) {
        scf.yield %arg3 : index
      }
      scf.yield %1 : index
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=389040155
// id: "1548dea0df34"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "`memref.store %arg4, %arg0[%arg3, %arg6] : memref<4x4xi8>`"
// firstDifference.expected: "1 in element 1"
// firstDifference.after: "`memref.store %arg4, %arg0[%1#0, %1#1] : memref<4x4xi8>`"
// firstDifference.actual: "6 in element 1"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "the result computes something else"
// signature.context: ["memref.store","scf.for"]
module {
  func.func @f0(%arg0: memref<4x4xi8> {regionfuzz.value = dense<0> : tensor<4x4xi8>}, %arg1: i8 {regionfuzz.value = 6 : i8}, %arg2: i8 {regionfuzz.value = 1 : i8}) {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1_1 = arith.constant 1 : index
    %0:2 = scf.for %arg3 = %c0 to %c4 step %c1 iter_args(%arg4 = %arg2, %arg5 = %arg1) -> (i8, i8) {
      %1:2 = scf.for %arg6 = %c0_0 to %c3 step %c1_1 iter_args(%arg7 = %arg4, %arg8 = %arg5) -> (i8, i8) {
        memref.store %arg4, %arg0[%arg3, %arg6] : memref<4x4xi8>
        scf.yield %arg8, %arg7 : i8, i8
      }
      scf.yield %1#0, %1#1 : i8, i8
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
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=2528937141
// id: "fd1d9787005a"
// kind: "crash"
// property: "references"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "an erased value is still in use"
// signature.context: ["scf.for"]
// signature.conditions: ["a block argument that is yielded"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index) -> i32 {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c10_i32 = arith.constant 10 : i32
    %c-2_i32 = arith.constant -2 : i32
    %0:2 = scf.for %arg3 = %arg2 to %arg1 step %arg0 iter_args(%arg4 = %c-1, %arg5 = %c10_i32) -> (index, i32) {
      %1:2 = scf.for %arg6 = %c0 to %c3 step %c1 iter_args(%arg7 = %arg4, %arg8 = %arg5) -> (index, i32) {
        scf.yield %arg6, %c-2_i32 : index, i32
      }
      scf.yield %1#0, %1#1 : index, i32
    }
    return %0#1 : i32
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2098122938
// id: "6bd7d391197a"
// kind: "crash"
// property: "references"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "an erased value is still in use"
// signature.context: ["scf.for"]
// signature.conditions: ["a block argument that is yielded"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %0 = scf.for %arg1 = %c0 to %c2 step %c1 iter_args(%arg2 = %arg0) -> (index) {
      %1 = scf.for %arg3 = %c0 to %c3 step %c1 iter_args(%arg4 = %arg2) -> (index) {
        scf.yield %arg3 : index
      }
      scf.yield %1 : index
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2752269606
// id: "ab937d89719a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// function: "mlir::affine::coalesceLoops"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %1, %arg0[%arg3, 1] : memref<5x5xi8>`"
// firstDifference.expected: "0 in element 1"
// firstDifference.after: "`affine.store %5, %arg0[%4, 1] : memref<5x5xi8>`"
// firstDifference.actual: "8 in element 1"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<5x5xi8> {regionfuzz.value = dense<0> : tensor<5x5xi8>}, %arg1: i8 {regionfuzz.value = 1 : i8}, %arg2: index {regionfuzz.value = 5 : index}) {
    %c3_i8 = arith.constant 3 : i8
    affine.for %arg3 = 0 to 4 {
      %0 = affine.for %arg4 = 0 to #map(%arg2) iter_args(%arg5 = %arg1) -> (i8) {
        %1 = arith.shli %arg5, %c3_i8 : i8
        affine.store %1, %arg0[%arg3, 1] : memref<5x5xi8>
        affine.yield %1 : i8
      }
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4055077343
// id: "6b5f430ea072"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// function: "mlir::affine::coalesceLoops"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%1 = affine.if affine_set<(d0) : (-d0 >= 0)>(%arg4) -> i8 {...} else {...}`"
// firstDifference.expected: "-1"
// firstDifference.after: "`%5 = affine.if affine_set<(d0) : (-d0 >= 0)>(%3) -> i8 {...} else {...}`"
// firstDifference.actual: "4"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.if"]
#set = affine_set<(d0) : (-d0 >= 0)>
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 4 : i8}, %arg1: memref<4x4xi8> {regionfuzz.value = dense<0> : tensor<4x4xi8>}, %arg2: i8 {regionfuzz.value = -1 : i8}) {
    affine.for %arg3 = 0 to 2 {
      %0 = affine.for %arg4 = 0 to 3 iter_args(%arg5 = %arg0) -> (i8) {
        %1 = affine.if #set(%arg4) -> i8 {
          affine.yield %arg2 : i8
        } else {
          affine.yield %arg5 : i8
        }
        affine.store %1, %arg1[%arg3, %arg4] : memref<4x4xi8>
        affine.yield %1 : i8
      }
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3856309363
// id: "c4da1b948bf2"
// kind: "crash"
// property: "references"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "an erased value is still in use"
// signature.context: ["affine.for"]
// signature.exact: true
module {
  func.func @f1(%arg0: index) {
    affine.for %arg1 = 0 to 2 {
      affine.for %arg2 = 0 to 3 {
        %0 = affine.for %arg3 = 0 to 3 iter_args(%arg4 = %arg0) -> (index) {
          %1 = arith.cmpi slt, %arg4, %arg2 : index
          affine.yield %arg4 : index
        }
      }
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1885252895
// id: "de41b4936302"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "`%0:2 = scf.for %arg1 = %c0 to %c2 step %c1 iter_args(%arg2 = %c0_i32, %arg3 = %arg0) -> (i32, i32) {...} {regionfuzz.target}`"
// firstDifference.expected: "2"
// firstDifference.after: "`%0:2 = scf.for %arg1 = %c0_0 to %c4 step %c1_2 iter_args(%arg2 = %c0_i32, %arg3 = %arg0) -> (i32, i32) {...} {regionfuzz.target}`"
// firstDifference.actual: "0"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
module {
  func.func @f1(%arg0: i32 {regionfuzz.value = 2 : i32}) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0:2 = scf.for %arg1 = %c0 to %c2 step %c1 iter_args(%arg2 = %c0_i32, %arg3 = %arg0) -> (i32, i32) {
      %1:2 = scf.for %arg4 = %c0 to %c2 step %c1 iter_args(%arg5 = %arg2, %arg6 = %arg3) -> (i32, i32) {
        scf.yield %arg3, %arg5 : i32, i32
      }
      scf.yield %1#0, %1#1 : i32, i32
    } {regionfuzz.target}
    return %0#0 : i32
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
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=392213508
// id: "27a0f84fe58e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "`%0:3 = scf.for %arg1 = %c0 to %c2 step %c1 iter_args(%arg2 = %arg0, %arg3 = %c1_i16, %arg4 = %c-2_i16) -> (i16, i16, i16) {...}`"
// firstDifference.expected: "1"
// firstDifference.after: "`%0:3 = scf.for %arg1 = %c0_0 to %c6 step %c1_2 iter_args(%arg2 = %arg0, %arg3 = %c1_i16, %arg4 = %c-2_i16) -> (i16, i16, i16) {...}`"
// firstDifference.actual: "-2"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
module {
  func.func @f0(%arg0: i16 {regionfuzz.value = 1 : i16}) -> i16 {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c1_i16 = arith.constant 1 : i16
    %c-2_i16 = arith.constant -2 : i16
    %0:3 = scf.for %arg1 = %c0 to %c2 step %c1 iter_args(%arg2 = %arg0, %arg3 = %c1_i16, %arg4 = %c-2_i16) -> (i16, i16, i16) {
      %1:3 = scf.for %arg5 = %c0 to %c3 step %c1 iter_args(%arg6 = %arg2, %arg7 = %arg3, %arg8 = %arg4) -> (i16, i16, i16) {
        scf.yield %arg7, %arg8, %arg3 : i16, i16, i16
      }
      scf.yield %1#0, %1#1, %1#2 : i16, i16, i16
    }
    return %0#0 : i16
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
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=3293275610
// id: "d62fed612645"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "`%0:2 = scf.for %arg2 = %c0 to %c3 step %c1 iter_args(%arg3 = %arg1, %arg4 = %arg1) -> (i32, i32) {...}`"
// firstDifference.expected: "3"
// firstDifference.after: "`%0:2 = scf.for %arg2 = %c0_0 to %c9 step %c1_2 iter_args(%arg3 = %arg1, %arg4 = %arg1) -> (i32, i32) {...}`"
// firstDifference.actual: "2"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "the result computes something else"
// signature.context: ["memref.load","scf.for"]
module {
  func.func @f0(%arg0: memref<4x4xi32> {regionfuzz.value = dense<[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16]]> : tensor<4x4xi32>}, %arg1: i32 {regionfuzz.value = 5 : i32}) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %0:2 = scf.for %arg2 = %c0 to %c3 step %c1 iter_args(%arg3 = %arg1, %arg4 = %arg1) -> (i32, i32) {
      %1:2 = scf.for %arg5 = %c0 to %c3 step %c1 iter_args(%arg6 = %arg3, %arg7 = %arg4) -> (i32, i32) {
        %2 = memref.load %arg0[%c0, %arg5] : memref<4x4xi32>
        scf.yield %2, %arg3 : i32, i32
      }
      scf.yield %1#0, %1#1 : i32, i32
    }
    return %0#1 : i32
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
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=3666817237
// id: "1896aec91ec9"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::affine::coalesceLoops"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg4, %arg1[0, %arg3] : memref<6x6xf64>`"
// firstDifference.expected: "2 in element 1"
// firstDifference.after: "`affine.store %cst, %arg1[0, %3] : memref<6x6xf64>`"
// firstDifference.actual: "1 in element 1"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 2.000000e+00 : f64}, %arg1: memref<6x6xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01, 1.700000e+01, 1.800000e+01], [1.900000e+01, 2.000000e+01, 2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01, 2.900000e+01, 3.000000e+01], [3.100000e+01, 3.200000e+01, 3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01]]> : tensor<6x6xf64>}) {
    %cst = arith.constant 1.000000e+00 : f64
    affine.for %arg2 = 0 to 6 {
      %0 = affine.for %arg3 = 0 to 6 iter_args(%arg4 = %cst) -> (f64) {
        affine.store %arg4, %arg1[0, %arg3] : memref<6x6xf64>
        affine.yield %arg0 : f64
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2125827193
// id: "27fcf1f74dc5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "`%2 = memref.load %arg1[%c3_0] : memref<4xi32>`"
// firstDifference.expected: "2"
// firstDifference.after: "`%4 = memref.load %arg1[%c3_5] : memref<4xi32>`"
// firstDifference.actual: "4"
// ops: 23
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "the result computes something else"
// signature.context: ["memref.load","scf.for"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 1 : i32}, %arg1: memref<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg2: i32 {regionfuzz.value = -1 : i32}) {
    %c-1 = arith.constant -1 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c8 = arith.constant 8 : index
    %c1_i32 = arith.constant 1 : i32
    %c-1_i32 = arith.constant -1 : i32
    %0:2 = scf.for %arg3 = %c-1 to %c3 step %c1 iter_args(%arg4 = %arg2, %arg5 = %arg0) -> (i32, i32) {
      %1:2 = scf.for %arg6 = %c2 to %c8 step %c3 iter_args(%arg7 = %arg4, %arg8 = %arg5) -> (i32, i32) {
        %c3_0 = arith.constant 3 : index
        %2 = memref.load %arg1[%c3_0] : memref<4xi32>
        %3 = arith.addi %2, %arg4 : i32
        %c3_1 = arith.constant 3 : index
        memref.store %3, %arg1[%c3_1] : memref<4xi32>
        scf.yield %c1_i32, %c-1_i32 : i32, i32
      }
      scf.yield %1#0, %1#1 : i32, i32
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
