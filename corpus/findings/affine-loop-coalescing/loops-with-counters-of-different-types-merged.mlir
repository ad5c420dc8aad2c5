// regionfuzz-fault: version=1
// fault: Loops with counters of different types are merged.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=4255665017
// id: "ec1af38bf3e6"
// aliases: ["7408b752bdc7"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "requires the same type for all operands and results"
// signature.context: ["scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: i32) {
    %c3_i32 = arith.constant 3 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    scf.for %arg3 = %arg2 to %c3_i32 step %c1_i32  : i32 {
      scf.for %arg4 = %c0 to %arg1 step %arg0 {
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
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=1167969516
// id: "2dbbc2d1ec7c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "_-th init and _-th region iter_arg have different type: _ != _"
// signature.context: ["scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c6_i32 = arith.constant 6 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg1 = %c0 to %c3 step %c1 {
      scf.for %arg2 = %c0_i32 to %c6_i32 step %c1_i32  : i32 {
        %0 = scf.for %arg3 = %c0 to %c1 step %c1 iter_args(%arg4 = %arg2) -> (i32) {
          scf.yield %arg0 : i32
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
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=1866979236
// id: "a24626e1205c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "failed to verify that all of {lowerBound, upperBound, step} have same type"
// signature.context: ["scf.for"]
// signature.exact: true
module {
  func.func @f0() {
    %c0_i16 = arith.constant 0 : i16
    %c1_i16 = arith.constant 1 : i16
    %c1_i16_0 = arith.constant 1 : i16
    %c1 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    scf.for %arg0 = %c0_i16 to %c1_i16 step %c1_i16_0  : i16 {
      scf.for %arg1 = %c1 to %c1_1 step %c3 {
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
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=2763887516
// id: "0d8e7364c606"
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
// signature.symptom: "operand #_ must be variadic of index, but got _"
// signature.context: ["scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: f64, %arg1: index, %arg2: i8) {
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    %c0_i8 = arith.constant 0 : i8
    %c1_i8 = arith.constant 1 : i8
    %c0 = arith.constant 0 : index
    %0:2 = scf.for %arg3 = %c0 to %c5 step %c1 iter_args(%arg4 = %arg0, %arg5 = %arg1) -> (f64, index) {
      %1:2 = scf.for %arg6 = %c0_i8 to %arg2 step %c1_i8 iter_args(%arg7 = %arg4, %arg8 = %arg5) -> (f64, index)  : i8 {
        scf.yield %arg0, %arg8 : f64, index
      }
      scf.yield %1#0, %1#1 : f64, index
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
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=1970099993
// id: "b6b1d7a4a4de"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "operand type _ and result type _ are cast incompatible"
// signature.context: ["arith.index_castui","scf.for"]
// signature.exact: true
module {
  func.func @f0() {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c0_i16 = arith.constant 0 : i16
    %c3_i16 = arith.constant 3 : i16
    %c1_i16 = arith.constant 1 : i16
    scf.for %arg0 = %c0 to %c3 step %c1 {
      scf.for %arg1 = %c0_i16 to %c3_i16 step %c1_i16  : i16 {
        %0 = arith.index_castui %arg1 : i16 to index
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
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=2738743586
// id: "cd5563d55061"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "operand type _ and result type _ are cast incompatible"
// signature.context: ["arith.index_cast","scf.for"]
// signature.exact: true
module {
  func.func @f0() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c0_i8 = arith.constant 0 : i8
    %c2_i8 = arith.constant 2 : i8
    %c1_i8 = arith.constant 1 : i8
    scf.for %arg0 = %c0 to %c3 step %c1 {
      scf.for %arg1 = %c0_i8 to %c2_i8 step %c1_i8  : i8 {
        %0 = arith.index_cast %arg1 : i8 to index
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2814963036
// id: "a03496d9001b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 19
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "failed to verify that type of _ matches element type of _"
// signature.context: ["memref.store","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: memref<2xi32>, %arg2: index) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c4_i32 = arith.constant 4 : i32
    %c1_i32 = arith.constant 1 : i32
    %c1_i32_0 = arith.constant 1 : i32
    %0:2 = scf.for %arg3 = %c0 to %c2 step %c1 iter_args(%arg4 = %arg0, %arg5 = %c1_i32_0) -> (i32, i32) {
      %1:2 = scf.for %arg6 = %c0_i32 to %c4_i32 step %c1_i32 iter_args(%arg7 = %arg4, %arg8 = %arg5) -> (i32, i32)  : i32 {
        memref.store %arg6, %arg1[%arg2] : memref<2xi32>
        scf.yield %arg7, %arg8 : i32, i32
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2189330149
// id: "ebe460571ebb"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "operand #_ must be variadic of index, but got _"
// signature.context: ["scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32) {
    %idx0 = index.constant 0
    %idx3 = index.constant 3
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %idx1 = index.constant 1
    scf.for %arg1 = %idx0 to %idx3 step %idx1 {
      scf.for %arg2 = %c0_i32 to %arg0 step %c1_i32  : i32 {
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2107962135
// id: "cc1c378a18d2"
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
// signature.symptom: "operand type _ and result type _ are cast incompatible"
// signature.context: ["arith.index_cast","scf.for"]
// signature.exact: true
module {
  func.func @f0() {
    %idx3 = index.constant 3
    %c6 = arith.constant 6 : index
    %c0_i32 = arith.constant 0 : i32
    %c3_i32 = arith.constant 3 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg0 = %idx3 to %c6 step %idx3 {
      scf.for %arg1 = %c0_i32 to %c3_i32 step %c1_i32  : i32 {
        %0 = arith.index_cast %arg1 : i32 to index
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2107962135
// id: "e1519827c83f"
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
// signature.symptom: "operand type _ and result type _ are cast incompatible"
// signature.context: ["arith.index_castui","scf.for"]
// signature.exact: true
module {
  func.func @f0() {
    %idx3 = index.constant 3
    %c6 = arith.constant 6 : index
    %c0_i32 = arith.constant 0 : i32
    %c3_i32 = arith.constant 3 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg0 = %idx3 to %c6 step %idx3 {
      scf.for %arg1 = %c0_i32 to %c3_i32 step %c1_i32  : i32 {
        %0 = arith.index_castui %arg1 : i32 to index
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1665844049
// id: "bce62f3935aa"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 19
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "requires all operands to have the same type"
// signature.context: ["arith.cmpi","scf.for"]
// signature.exact: true
module {
  func.func @f0() {
    %c0 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c12_i32 = arith.constant 12 : i32
    %c1 = arith.constant 1 : index
    %c2_i32 = arith.constant 2 : i32
    scf.for %arg0 = %c0 to %c6 step %c1 {
      scf.for %arg1 = %c0_i32 to %c2_i32 step %c1_i32  : i32 {
        %0 = arith.cmpi slt, %c12_i32, %arg1 : i32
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2110393139
// id: "1511e3c69e8a"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "requires the same type for all operands and results"
// signature.context: ["scf.for"]
// signature.exact: true
module {
  func.func @f0() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c1_i16 = arith.constant 1 : i16
    %c2_i16 = arith.constant 2 : i16
    scf.for %arg0 = %c0 to %c1 step %c1 {
      scf.for %arg1 = %c1_i16 to %c2_i16 step %c1_i16  : i16 {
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
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=3774961818
// id: "f94422491248"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "failed to verify that all of {true_value, false_value, result} have same type"
// signature.context: ["arith.select","scf.for"]
// signature.exact: true
module {
  func.func @f1(%arg0: i1) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c5 = arith.constant 5 : index
    %c4_i32 = arith.constant 4 : i32
    scf.for %arg1 = %c0 to %c5 step %c1 {
      scf.for %arg2 = %c0_i32 to %c4_i32 step %c1_i32  : i32 {
        %0 = arith.select %arg0, %arg2, %arg2 : i32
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
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=734495237
// id: "27b2f664c2d9"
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
// signature.symptom: "failed to verify that type of _ matches element type of _"
// signature.context: ["memref.store","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: index, %arg2: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg3 = %c0 to %c1 step %c1 {
      scf.for %arg4 = %c0_i32 to %c1_i32 step %c1_i32  : i32 {
        memref.store %arg4, %arg0[%arg2, %arg1] : memref<2x2xi32>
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
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=1037858951
// id: "524280e50f3a"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "requires all operands to have the same type"
// signature.context: ["arith.cmpi","scf.for"]
// signature.exact: true
module {
  func.func @f0() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c0_i8 = arith.constant 0 : i8
    %c3_i8 = arith.constant 3 : i8
    %c1_i8 = arith.constant 1 : i8
    %c2_i8 = arith.constant 2 : i8
    scf.for %arg0 = %c0 to %c2 step %c1 {
      scf.for %arg1 = %c0_i8 to %c3_i8 step %c1_i8  : i8 {
        %0 = arith.cmpi ne, %arg1, %c2_i8 : i8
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
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=3459030201
// id: "ee8fdc4514c8"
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
// signature.symptom: "value to store must have the same type as memref element type"
// signature.context: ["affine.store","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: index, %arg2: index) {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c4_i32 = arith.constant 4 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg3 = %c0 to %arg2 step %arg1 {
      scf.for %arg4 = %c0_i32 to %c4_i32 step %c1_i32  : i32 {
        affine.store %arg4, %arg0[0] : memref<2xi32>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3250898526
// id: "1b71a9d3475c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 21
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "along control flow edge from Operation scf.yield to parent: successor operand type #_ _ should match successor input type #_ _"
// signature.context: ["a nested region","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: i32, %arg2: i1) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c4_i32 = arith.constant 4 : i32
    %c1_i32 = arith.constant 1 : i32
    %c1_i32_0 = arith.constant 1 : i32
    %0:2 = scf.for %arg3 = %c0 to %c3 step %c1 iter_args(%arg4 = %c1_i32, %arg5 = %arg0) -> (i32, i32) {
      %1:2 = scf.for %arg6 = %c0_i32 to %c4_i32 step %c1_i32_0 iter_args(%arg7 = %arg4, %arg8 = %arg5) -> (i32, i32)  : i32 {
        %2 = scf.if %arg2 -> (i32) {
          scf.yield %arg1 : i32
        } else {
          scf.yield %arg6 : i32
        }
        scf.yield %arg7, %arg7 : i32, i32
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

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=1761007442
// id: "82e5fc9fccb6"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "failed to verify that all of {lhs, rhs, sum} have same type"
// signature.context: ["arith.addui_extended","scf.for"]
// signature.exact: true
module {
  func.func @f0() {
    %c3_i32 = arith.constant 3 : i32
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %c3 step %c1 {
      scf.for %arg1 = %c0_i32 to %c3_i32 step %c1_i32  : i32 {
        %sum, %overflow = arith.addui_extended %arg1, %arg1 : i32, i1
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
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=850539781
// id: "f26f10e2c3c0"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "expected padding_value has _ but got: _"
// signature.context: ["linalg.pack","scf.for"]
// signature.exact: true
module {
  func.func @f2(%arg0: tensor<2x2xi32>, %arg1: tensor<1x?x2x2xi32>) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg2 = %c0 to %c2 step %c1 {
      scf.for %arg3 = %c0_i32 to %c2_i32 step %c1_i32  : i32 {
        %pack = linalg.pack %arg0 padding_value(%arg3 : i32) outer_dims_perm = [0, 1] inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg1 : tensor<2x2xi32> -> tensor<1x?x2x2xi32>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2030533378
// id: "fe32538288f3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 24
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "_-th init and _-th region iter_arg have different type: _ != _"
// signature.context: ["scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1, %arg1: i8) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0_i8 = arith.constant 0 : i8
    %c3_i8 = arith.constant 3 : i8
    %c1_i8 = arith.constant 1 : i8
    %0:2 = scf.for %arg2 = %c0 to %c2 step %c1 iter_args(%arg3 = %arg0, %arg4 = %arg0) -> (i1, i1) {
      %1:2 = scf.for %arg5 = %c0_i8 to %c3_i8 step %c1_i8 iter_args(%arg6 = %arg3, %arg7 = %arg4) -> (i1, i1)  : i8 {
        %c0_i8_0 = arith.constant 0 : i8
        %c1_i8_1 = arith.constant 1 : i8
        %c1_i8_2 = arith.constant 1 : i8
        %2 = scf.for %arg8 = %c0_i8_0 to %c1_i8_1 step %c1_i8_2 iter_args(%arg9 = %arg5) -> (i8)  : i8 {
          scf.yield %arg1 : i8
        }
        %true = arith.constant true
        %true_3 = arith.constant true
        scf.yield %true, %true_3 : i1, i1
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1067734506
// id: "f8669fbd3879"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "failed to verify that all of {lowerBound, upperBound, step} have same type"
// signature.context: ["scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32_0 = arith.constant 1 : i32
    %0 = scf.for %arg1 = %c0_i32 to %c1_i32 step %c2_i32 iter_args(%arg2 = %arg0) -> (i32)  : i32 {
      %1 = scf.for %arg3 = %c0 to %c2 step %c1 iter_args(%arg4 = %arg2) -> (i32) {
        scf.yield %c1_i32_0 : i32
      }
      scf.yield %1 : i32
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3722847374
// id: "5d11e67badd1"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "operand #_ must be signless-fixed-width-integer-like, but got _"
// signature.context: ["arith.extsi","scf.for"]
// signature.exact: true
module {
  func.func @f0() {
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c0_i16 = arith.constant 0 : i16
    %c4_i16 = arith.constant 4 : i16
    %c1_i16 = arith.constant 1 : i16
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %c5 step %c1 {
      scf.for %arg1 = %c0_i16 to %c4_i16 step %c1_i16  : i16 {
        %0 = arith.extsi %arg1 : i16 to i32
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
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=3385003555
// id: "72fc7bfd4726"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "along control flow edge from parent to Region #_: successor operand type #_ _ should match successor input type #_ _"
// signature.context: ["scf.for","scf.while"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: i1) {
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %idx1_0 = index.constant 1
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c1_i32_1 = arith.constant 1 : i32
    scf.for %arg2 = %idx0 to %idx1 step %idx1_0 {
      scf.for %arg3 = %c0_i32 to %c1_i32 step %c1_i32_1  : i32 {
        scf.while (%arg4 = %arg3) : (i32) -> () {
          scf.condition(%arg1)
        } do {
          scf.yield %arg0 : i32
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
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=3358333550
// id: "a0e3984a71de"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "failed to verify that all of {lhs, rhs, low, high} have same type"
// signature.context: ["arith.mului_extended","scf.for"]
// signature.exact: true
module {
  func.func @f0() {
    %c-1 = arith.constant -1 : index
    %c2 = arith.constant 2 : index
    %c2_0 = arith.constant 2 : index
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg0 = %c-1 to %c2 step %c2_0 {
      scf.for %arg1 = %c0_i32 to %c2_i32 step %c1_i32  : i32 {
        %c4_i32 = arith.constant 4 : i32
        %low, %high = arith.mului_extended %c4_i32, %arg1 : i32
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1722269689
// id: "44d017a3e584"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "value to store must have the same type as memref element type"
// signature.context: ["affine.store","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: index) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg2 = %c0 to %c3 step %c1 {
      scf.for %arg3 = %c0_i32 to %c2_i32 step %c1_i32  : i32 {
        affine.store %arg3, %arg0[0, %arg1] : memref<2x2xi32>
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
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=902329406
// id: "4ed4d8d94438"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "types mismatch between yield op and its parent"
// signature.context: ["affine.if","scf.for"]
// signature.exact: true
#set = affine_set<()[s0] : ((s0 - 1) * -2 + 4 >= 0)>
module {
  func.func @f0(%arg0: i16, %arg1: index) {
    %c0 = arith.constant 0 : index
    %c3_i16 = arith.constant 3 : i16
    %c1_i16 = arith.constant 1 : i16
    %c1 = arith.constant 1 : index
    %c0_i16 = arith.constant 0 : i16
    scf.for %arg2 = %c0 to %arg1 step %c1 {
      scf.for %arg3 = %c0_i16 to %c3_i16 step %c1_i16  : i16 {
        %0 = affine.if #set()[%arg1] -> i16 {
          affine.yield %arg3 : i16
        } else {
          affine.yield %arg0 : i16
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
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=3533645998
// id: "f23cdca89dae"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "operand #_ must be signless integer or floating-point, but got _"
// signature.context: ["scf.for"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c0_i32 = arith.constant 0 : i32
    %c3_i32 = arith.constant 3 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg1 = %c0 to %c3 step %c1 {
      scf.for %arg2 = %c0_i32 to %c3_i32 step %c1_i32  : i32 {
        %0 = memref.atomic_rmw ori %arg2, %arg0[%c3] : (i32, memref<2xi32>) -> i32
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
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=3795297159
// id: "00039868dfe4"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "operand type mismatch: expected operand type _, but provided _ for operand number _"
// signature.context: ["an external call","scf.for"]
// signature.exact: true
module {
  func.func private @opaque0(i32)
  func.func @f3() {
    %c3 = arith.constant 3 : index
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    scf.for %arg0 = %c0 to %c3 step %c1 {
      scf.for %arg1 = %c0_i32 to %c2_i32 step %c1_i32  : i32 {
        func.call @opaque0(%arg1) : (i32) -> ()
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
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=1555525792
// id: "d808897ebe6d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "failed to verify that operand type matches element type of result"
// signature.context: ["scf.for","tensor.splat"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg1 = %arg0 to %c3 step %c1 {
      scf.for %arg2 = %c0_i32 to %c2_i32 step %c1_i32  : i32 {
        %splat = tensor.splat %arg2 : tensor<2xi32>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2131574335
// id: "57abc7bb8991"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 19
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "_-th region iter_arg and _-th yielded value have different type: _ != _"
// signature.context: ["scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32) {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c3_i32 = arith.constant 3 : i32
    %c1_i32 = arith.constant 1 : i32
    %0:2 = scf.for %arg1 = %c0 to %c4 step %c1 iter_args(%arg2 = %arg0, %arg3 = %arg0) -> (i32, i32) {
      %1:2 = scf.for %arg4 = %c0_i32 to %c3_i32 step %c1_i32 iter_args(%arg5 = %arg2, %arg6 = %arg3) -> (i32, i32)  : i32 {
        %2 = scf.for %arg7 = %c0_i32 to %c1_i32 step %c1_i32 iter_args(%arg8 = %arg6) -> (i32)  : i32 {
          scf.yield %arg4 : i32
        }
        scf.yield %arg5, %arg5 : i32, i32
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

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=389725572
// id: "75e847826970"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "requires formal padding and source of the same elemental type"
// signature.context: ["scf.for"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2xi16>) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0_i16 = arith.constant 0 : i16
    %c3_i16 = arith.constant 3 : i16
    %c1_i16 = arith.constant 1 : i16
    scf.for %arg1 = %c0 to %c2 step %c1 {
      scf.for %arg2 = %c0_i16 to %c3_i16 step %c1_i16  : i16 {
        %c0_0 = arith.constant 0 : index
        %c0_1 = arith.constant 0 : index
        %0 = vector.transfer_read %arg0[%c0_0, %c0_1], %arg2 {in_bounds = [false, true]} : memref<2x2xi16>, vector<2x2xi16>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2140492842
// id: "336dbfce405f"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// function: "mlir::emitNormalizedLoopBounds"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "failed to verify that all of {true_value, false_value, result} have same type"
// signature.context: ["arith.select","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c3_i32 = arith.constant 3 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg1 = %c0 to %c3 step %c1 {
      scf.for %arg2 = %c0_i32 to %c3_i32 step %c1_i32  : i32 {
        %0 = arith.select %arg0, %arg2, %arg2 : i32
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
