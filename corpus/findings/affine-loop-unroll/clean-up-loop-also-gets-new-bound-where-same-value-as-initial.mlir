// regionfuzz-fault: version=1
// fault: The clean-up loop also gets a new bound where that is the same value as an initial one.
// upstream: none
// regressions: unroll-initial-value-is-also-bound

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=1795001876
// id: "2f727a666a6a"
// aliases: ["92e027033765"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-loop-unroll"
// pass: "affine-loop-unroll"
// pipeline: "builtin.module(func.func(affine-loop-unroll))"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["a nested region","affine.for"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index) {
    affine.for %arg3 = 0 to %arg2 {
      %0 = affine.for %arg4 = 0 to %arg2 iter_args(%arg5 = %arg2) -> (index) {
        %1 = arith.index_castui %arg0 : index to i8
        affine.yield %arg1 : index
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
// regionfuzz: version=1 subject=pipeline seed=0
// id: "fc4f0b305b6d"
// kind: "miscompile"
// property: "refinement"
// subject: "pipeline"
// pass: "affine-loop-unroll"
// pipeline: "builtin.module(func.func(affine-loop-unroll))"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "argument 1 of 'affine.for'"
// firstDifference.expected: "9"
// firstDifference.after: "argument 1 of 'affine.for'"
// firstDifference.actual: "10"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f(%arg0: index {regionfuzz.value = 5 : index}) -> index {
    %c1 = arith.constant 1 : index
    %0 = affine.for %arg1 = 0 to %arg0 iter_args(%arg2 = %arg0) -> (index) {
      %1 = arith.addi %arg2, %c1 : index
      affine.yield %1 : index
    }
    return %0 : index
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
// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=898607836
// id: "4cb2cf85ea7f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll"
// pass: "affine-loop-unroll"
// pipeline: "builtin.module(func.func(affine-loop-unroll))"
// function: "mlir::affine::loopUnrollByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %2, %arg4[] : memref<f64>`"
// firstDifference.expected: "7"
// firstDifference.after: "`affine.store %1, %arg1[] : memref<f64>`"
// firstDifference.actual: "1"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store"]
module {
  func.func @f0(%arg0: memref<f64> {regionfuzz.value = dense<4.000000e+00> : tensor<f64>}, %arg1: memref<f64> {regionfuzz.value = dense<-1.500000e+00> : tensor<f64>}) {
    %0:2 = affine.for %arg2 = 1 to 12 step 3 iter_args(%arg3 = %arg0, %arg4 = %arg1) -> (memref<f64>, memref<f64>) {
      %1 = arith.index_cast %arg2 : index to i32
      %2 = arith.sitofp %1 : i32 to f64
      affine.store %2, %arg4[] : memref<f64>
      affine.yield %arg4, %arg3 : memref<f64>, memref<f64>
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
// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=673325011
// id: "d2f721eac424"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll"
// pass: "affine-loop-unroll"
// pipeline: "builtin.module(func.func(affine-loop-unroll))"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0:3 = affine.for %arg2 = -3 to 4 iter_args(%arg3 = %arg0, %arg4 = %arg0, %arg5 = %c11_i8) -> (i8, i8, i8) {...}`"
// firstDifference.expected: "-88"
// firstDifference.after: "`%4:3 = affine.for %arg2 = 1 to 4 iter_args(%arg3 = %3, %arg4 = %3, %arg5 = %arg0) -> (i8, i8, i8) {...}`"
// firstDifference.actual: "4"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 1 : i8}, %arg1: i8 {regionfuzz.value = -2 : i8}) -> i8 {
    %c11_i8 = arith.constant 11 : i8
    %0:3 = affine.for %arg2 = -3 to 4 iter_args(%arg3 = %arg0, %arg4 = %arg0, %arg5 = %c11_i8) -> (i8, i8, i8) {
      %1 = arith.muli %arg1, %arg5 : i8
      affine.yield %arg4, %1, %arg3 : i8, i8, i8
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
// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=2376180845
// id: "13793570cfc9"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-loop-unroll"
// pass: "affine-loop-unroll"
// pipeline: "builtin.module(func.func(affine-loop-unroll))"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["a nested region","affine.for"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index, %arg1: index) {
    affine.for %arg2 = 1 to 23 step 4 {
      %0 = affine.for %arg3 = 0 to #map(%arg0) iter_args(%arg4 = %arg0) -> (index) {
        %c1 = arith.constant 1 : index
        affine.yield %arg1 : index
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3226796249
// id: "85645698205a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0:2 = affine.for %arg4 = 0 to 4 iter_args(%arg5 = %arg0, %arg6 = %arg0) -> (f32, f32) {...} {regionfuzz.target}`"
// firstDifference.expected: "4"
// firstDifference.after: "argument 3 of 'func.func'"
// firstDifference.actual: "0"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 4.000000e+00 : f32}, %arg1: memref<5xi32> {regionfuzz.value = dense<0> : tensor<5xi32>}, %arg2: i32 {regionfuzz.value = 0 : i32}, %arg3: f32 {regionfuzz.value = 0.000000e+00 : f32}) -> f32 {
    %0:2 = affine.for %arg4 = 0 to 4 iter_args(%arg5 = %arg0, %arg6 = %arg0) -> (f32, f32) {
      affine.store %arg2, %arg1[%arg4] : memref<5xi32>
      affine.yield %arg5, %arg3 : f32, f32
    } {regionfuzz.target}
    return %0#0 : f32
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll %0 {factor = 3 : i64} : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=4103366997
// id: "e04b70467573"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll"
// pass: "affine-loop-unroll"
// pipeline: "builtin.module(func.func(affine-loop-unroll))"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0:2 = affine.for %arg4 = 2 to affine_map<(d0) -> (d0)>(%arg2) step 2 iter_args(%arg5 = %arg1, %arg6 = %arg1) -> (index, index) {...}`"
// firstDifference.expected: "6"
// firstDifference.after: "`%1:2 = affine.for %arg4 = affine_map<()[s0] -> ((((s0 - 2) ceildiv 2) floordiv 4) * 8 + 2)>()[%arg2] to affine_map<(d0) -> (d0)>(%arg2) step 2 iter_args(%arg5 =`"
// firstDifference.actual: "1"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for"]
// signature.conditions: ["a large number","one value in two places"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index {regionfuzz.value = 1 : index}, %arg1: index {regionfuzz.value = 13 : index}, %arg2: index {regionfuzz.value = 257 : index}, %arg3: index {regionfuzz.value = 6 : index}) -> index {
    %c1_i32 = arith.constant 1 : i32
    %0:2 = affine.for %arg4 = 2 to #map(%arg2) step 2 iter_args(%arg5 = %arg1, %arg6 = %arg1) -> (index, index) {
      %1 = arith.index_cast %c1_i32 : i32 to index
      affine.yield %arg3, %arg0 : index, index
    }
    return %0#0 : index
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3640828917
// id: "2c3956fcaf95"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0:2 = affine.for %arg1 = 0 to 3 iter_args(%arg2 = %arg0, %arg3 = %arg0) -> (index, index) {...} {regionfuzz.target}`"
// firstDifference.expected: "0"
// firstDifference.after: "argument 0 of 'func.func'"
// firstDifference.actual: "1"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for"]
// signature.conditions: ["a block argument that is yielded","one value in two places"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 1 : index}) -> index {
    %0:2 = affine.for %arg1 = 0 to 3 iter_args(%arg2 = %arg0, %arg3 = %arg0) -> (index, index) {
      %c0 = arith.constant 0 : index
      affine.yield %c0, %arg2 : index, index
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=601053259
// id: "54150ba5e813"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %1, %arg4[] : memref<i32>`"
// firstDifference.expected: "2"
// firstDifference.after: "`affine.store %2, %arg4[] : memref<i32>`"
// firstDifference.actual: "1"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store"]
module {
  func.func @f0(%arg0: memref<i32> {regionfuzz.value = dense<1> : tensor<i32>}, %arg1: memref<i32> {regionfuzz.value = dense<7> : tensor<i32>}) {
    %0:2 = affine.for %arg2 = -1 to 4 iter_args(%arg3 = %arg0, %arg4 = %arg1) -> (memref<i32>, memref<i32>) {
      %1 = arith.index_cast %arg2 : index to i32
      affine.store %1, %arg4[] : memref<i32>
      affine.yield %arg4, %arg3 : memref<i32>, memref<i32>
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
// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=2575300629
// id: "1f05f1eb1af0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll"
// pass: "affine-loop-unroll"
// pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-up-to-factor=true}))"
// function: "mlir::affine::promoteIfSingleIteration"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0:3 = affine.for %arg1 = 0 to 5 step 2 iter_args(%arg2 = %arg0, %arg3 = %arg0, %arg4 = %c-1) -> (index, index, index) {...}`"
// firstDifference.expected: "1"
// firstDifference.after: "argument 0 of 'func.func'"
// firstDifference.actual: "2"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","option unroll-up-to-factor=true"]
module {
  func.func private @opaque0()
  func.func @f1(%arg0: index {regionfuzz.value = 2 : index}) -> index {
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %0:3 = affine.for %arg1 = 0 to 5 step 2 iter_args(%arg2 = %arg0, %arg3 = %arg0, %arg4 = %c-1) -> (index, index, index) {
      func.call @opaque0() : () -> ()
      affine.yield %c1, %arg2, %arg3 : index, index, index
    }
    return %0#2 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-up-to-factor=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1632181839
// id: "9e962dbace08"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["a nested region","affine.for"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index) {
    %c1 = arith.constant 1 : index
    scf.for unsigned %arg2 = %arg0 to %arg0 step %c1 {
      %0 = affine.for %arg3 = 0 to %arg1 iter_args(%arg4 = %arg1) -> (index) {
        %c0 = arith.constant 0 : index
        affine.yield %c0 : index
      } {regionfuzz.target}
    }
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4101366924
// id: "10ece9821472"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["a nested region","affine.for"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: i1, %arg1: index, %arg2: index) {
    scf.if %arg0 {
      %0 = affine.for %arg3 = #map(%arg2) to #map(%arg1) iter_args(%arg4 = %arg1) -> (index) {
        %c0 = arith.constant 0 : index
        affine.yield %c0 : index
      } {regionfuzz.target}
    } else {
    }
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
