// regionfuzz-fault: version=1
// fault: The clean-up loop runs though the bounds are reversed.
// upstream: none
// regressions: unroll-runs-cleanup-of-empty-loop

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=2443662352
// id: "8c1f73213ef4"
// aliases: ["9cc0d58d8cd8"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll"
// pass: "affine-loop-unroll"
// pipeline: "builtin.module(func.func(affine-loop-unroll))"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.for %arg4 = 0 to %arg3 iter_args(%arg5 = %arg2) -> (i32) {...}`"
// firstDifference.expected: "1"
// firstDifference.after: "`%1 = affine.for %arg4 = affine_map<()[s0] -> ((s0 floordiv 4) * 4)>()[%arg3] to %arg3 iter_args(%arg5 = %0) -> (i32) {...}`"
// firstDifference.actual: "2"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -1 : i32}, %arg1: i32 {regionfuzz.value = 2 : i32}, %arg2: i32 {regionfuzz.value = 1 : i32}, %arg3: index {regionfuzz.value = -2 : index}) -> i32 {
    %0 = affine.for %arg4 = 0 to %arg3 iter_args(%arg5 = %arg2) -> (i32) {
      %1 = arith.addi %arg5, %arg0 : i32
      affine.yield %arg1 : i32
    }
    return %0 : i32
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
// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=838239093
// id: "05fb77b6403d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll"
// pass: "affine-loop-unroll"
// pipeline: "builtin.module(func.func(affine-loop-unroll))"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg3, %arg0[%arg1, %arg4] : memref<2x2xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`affine.store %arg3, %arg0[%arg1, %arg4] : memref<2x2xi8>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.for","affine.store"]
// signature.conditions: ["an empty loop"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f2(%arg0: memref<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg1: index {regionfuzz.value = 5 : index}, %arg2: index {regionfuzz.value = -6 : index}, %arg3: i8 {regionfuzz.value = 7 : i8}) {
    affine.for %arg4 = 0 to #map(%arg2) {
      affine.store %arg3, %arg0[%arg1, %arg4] : memref<2x2xi8>
    }
    return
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
// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=4255352643
// id: "bbdf1609d590"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll"
// pass: "affine-loop-unroll"
// pipeline: "builtin.module(func.func(affine-loop-unroll))"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg2, %arg2] : memref<2x2xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = affine.load %arg0[%arg2, %arg2] : memref<2x2xi8>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.for","affine.load"]
// signature.conditions: ["an empty loop"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f2(%arg0: memref<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg1: index {regionfuzz.value = -2 : index}) {
    affine.for %arg2 = 0 to #map(%arg1) {
      %0 = affine.load %arg0[%arg2, %arg2] : memref<2x2xi8>
    }
    return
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3460497992
// id: "ed45c6abfbc2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.for %arg5 = 0 to %arg3 iter_args(%arg6 = %arg0) -> (index) {...} {regionfuzz.target}`"
// firstDifference.expected: "9"
// firstDifference.after: "`%1 = affine.for %arg5 = affine_map<()[s0] -> ((s0 floordiv 2) * 2)>()[%arg3] to %arg3 iter_args(%arg6 = %0) -> (index) {...} {regionfuzz.target}`"
// firstDifference.actual: "-1"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f1(%arg0: index {regionfuzz.value = 9 : index}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: index {regionfuzz.value = -1 : index}, %arg4: index {regionfuzz.value = -1 : index}) -> index {
    %0 = affine.for %arg5 = 0 to %arg3 iter_args(%arg6 = %arg0) -> (index) {
      %1 = arith.addi %arg1, %arg2 : index
      affine.yield %arg4 : index
    } {regionfuzz.target}
    return %0 : index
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
// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=1906774506
// id: "ec5d997b10d8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll"
// pass: "affine-loop-unroll"
// pipeline: "builtin.module(func.func(affine-loop-unroll))"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "no op"
// firstDifference.expected: "0 in element 2"
// firstDifference.after: "`linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>], iterator_types = [\"reduction\", \"parallel\"]} ins(%arg2 : memref`"
// firstDifference.actual: "7 in element 2"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","linalg.generic"]
// signature.conditions: ["a view","an empty loop"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f0(%arg0: memref<10xi32> {regionfuzz.value = dense<0> : tensor<10xi32>}, %arg1: i32 {regionfuzz.value = 7 : i32}, %arg2: memref<?x?xi32, strided<[8, 2]>> {regionfuzz.layout = strided<[8, 2]>, regionfuzz.value = dense<0> : tensor<5x4xi32>}, %arg3: index {regionfuzz.value = 1 : index}) {
    %c4 = arith.constant 4 : index
    affine.for %arg4 = 3 to %arg3 {
      %subview = memref.subview %arg0[2] [%c4] [2] : memref<10xi32> to memref<?xi32, strided<[2], offset: 2>>
      linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel"]} ins(%arg2 : memref<?x?xi32, strided<[8, 2]>>) outs(%subview : memref<?xi32, strided<[2], offset: 2>>) {
      ^bb0(%in: i32, %out: i32):
        linalg.yield %arg1 : i32
      }
    }
    return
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3063968657
// id: "3261e367d8a5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg2, %arg2] : memref<2x2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = affine.load %arg0[%arg2, %arg2] : memref<2x2xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.for","affine.load"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f0(%arg0: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: index {regionfuzz.value = -1 : index}) {
    affine.for %arg2 = 0 to %arg1 {
      %0 = affine.load %arg0[%arg2, %arg2] : memref<2x2xi32>
    } {regionfuzz.target}
    return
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1113224257
// id: "4cbc410a7b28"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll_and_jam"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg3, %arg0[%arg4, %arg1] : memref<2x2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`affine.store %arg3, %arg0[%arg4, %arg1] : memref<2x2xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll_and_jam"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.for","affine.store"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f0(%arg0: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: index {regionfuzz.value = -1 : index}, %arg3: i32 {regionfuzz.value = 9 : i32}) {
    affine.for %arg4 = 0 to %arg2 {
      affine.store %arg3, %arg0[%arg4, %arg1] : memref<2x2xi32>
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll_and_jam %0 {factor = 2 : i64} : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=231071104
// id: "08e7b20087b7"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll_and_jam"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`scf.for %arg4 = %arg1 to %c1 step %arg0 {...}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`scf.for %arg4 = %arg1 to %c1 step %arg0 {...}`"
// firstDifference.actual: "undefined behaviour (step that is not positive)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll_and_jam"
// signature.symptom: "the result is undefined: step that is not positive"
// signature.context: ["affine.for","scf.for"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}, %arg1: index {regionfuzz.value = 4 : index}, %arg2: index {regionfuzz.value = 7 : index}) {
    affine.for %arg3 = %arg2 to 4 {
      %c1 = arith.constant 1 : index
      scf.for %arg4 = %arg1 to %c1 step %arg0 {
      }
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll_and_jam %0 {factor = 2 : i64} : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1822801626
// id: "f2c05f9f9050"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll_and_jam"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg4, %arg1] : memref<2x2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = affine.load %arg0[%arg4, %arg1] : memref<2x2xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll_and_jam"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.for","affine.load"]
// signature.conditions: ["an empty loop"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: index {regionfuzz.value = 3 : index}) {
    affine.for %arg4 = %arg3 to #map(%arg2) step 2 {
      %0 = affine.load %arg0[%arg4, %arg1] : memref<2x2xi32>
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll_and_jam %0 {factor = 2 : i64} : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=3777714590
// id: "a04093074983"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll"
// pass: "affine-loop-unroll"
// pipeline: "builtin.module(func.func(affine-loop-unroll))"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%subview = memref.subview %arg0[0, %arg2] [2, 2] [2, 2] : memref<?x2xi8, strided<[?, 1], offset: 3>> to memref<2x2xi8, strided<[?, 2], offset: ?>>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%subview = memref.subview %arg0[0, %arg2] [2, 2] [2, 2] : memref<?x2xi8, strided<[?, 1], offset: 3>> to memref<2x2xi8, strided<[?, 2], offset: ?>>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["affine.for"]
// signature.conditions: ["a view","an empty loop"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f2(%arg0: memref<?x2xi8, strided<[?, 1], offset: 3>> {regionfuzz.value = dense<0> : tensor<16x2xi8>}, %arg1: index {regionfuzz.value = -9223372036854775807 : index}) {
    affine.for %arg2 = 0 to #map(%arg1) {
      %subview = memref.subview %arg0[0, %arg2] [2, 2] [2, 2] : memref<?x2xi8, strided<[?, 1], offset: 3>> to memref<2x2xi8, strided<[?, 2], offset: ?>>
    }
    return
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
