// regionfuzz-fault: version=1
// fault: A carried value of an inner loop under `scf.if` is used outside it.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=2714808275
// id: "3bca828dada6"
// aliases: ["04ce70889943"]
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam))"
// function: "mlir::affine::loopUnrollJamByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["a nested region","affine.for"]
// signature.exact: true
module {
  func.func @f2(%arg0: i32, %arg1: i1) {
    affine.for %arg2 = 0 to 4 {
      scf.if %arg1 {
        %0 = affine.for %arg3 = 0 to 4 iter_args(%arg4 = %arg0) -> (i32) {
          affine.yield %arg4 : i32
        }
      } else {
      }
    }
    return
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
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=2082348028
// id: "80f20c57d61e"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["affine.for"]
// signature.exact: true
module {
  func.func @f0() {
    affine.for %arg0 = 0 to 3 {
      %0 = affine.for %arg1 = 0 to 2 iter_args(%arg2 = %arg0) -> (index) {
        %c0 = arith.constant 0 : index
        affine.yield %c0 : index
      }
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4218592116
// id: "95608fecc704"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll_and_jam"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll_and_jam"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["affine.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index) {
    affine.for %arg3 = 0 to %arg2 {
      %0 = affine.for %arg4 = 0 to 1 iter_args(%arg5 = %arg3) -> (index) {
        affine.yield %arg1 : index
      }
      %1 = arith.addi %arg0, %0 : index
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1571498331
// id: "c8c34ed5eb0c"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll_and_jam"
// function: "mlir::affine::loopUnrollJamByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll_and_jam"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["a nested region","affine.for"]
// signature.exact: true
#set = affine_set<(d0) : (-(d0 mod 4) >= 0)>
module {
  func.func @f0(%arg0: i16, %arg1: index) {
    affine.for %arg2 = 0 to 4 {
      affine.if #set(%arg1) {
        %c0_i16 = arith.constant 0 : i16
        %0 = affine.for %arg3 = 0 to 7 iter_args(%arg4 = %c0_i16) -> (i16) {
          affine.yield %arg0 : i16
        }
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1875865563
// id: "b12f205378f3"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll_and_jam"
// function: "mlir::loopUnrollJamByFactor"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll_and_jam"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["scf.for","scf.forall"]
// signature.exact: true
module {
  func.func @f2() {
    %idx0 = index.constant 0
    %idx2 = index.constant 2
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    scf.for %arg0 = %idx0 to %idx2 step %c1 {
      scf.forall (%arg1) in (2) {
        %0 = scf.for %arg2 = %idx0 to %c1 step %c1 iter_args(%arg3 = %c1_0) -> (index) {
          scf.yield %arg3 : index
        }
      }
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4174942805
// id: "03c60ebd8fbb"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll_and_jam"
// function: "mlir::loopUnrollJamByFactor"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll_and_jam"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["affine.for","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c4 = arith.constant 4 : index
    scf.for %arg1 = %c0 to %c2 step %c1 {
      affine.for %arg2 = 0 to 1 {
        %0 = scf.for %arg3 = %c-1 to %c1 step %c4 iter_args(%arg4 = %arg2) -> (index) {
          scf.yield %arg0 : index
        }
      }
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=553625134
// id: "b3217d9d1f00"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll_and_jam"
// function: "mlir::affine::loopUnrollJamByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll_and_jam"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["affine.for","scf.forall"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xi32>) {
    %c1_i32 = arith.constant 1 : i32
    affine.for %arg1 = 0 to 4 {
      %0 = scf.forall (%arg2) in (2) shared_outs(%arg3 = %arg0) -> (tensor<2xi32>) {
        %1 = affine.for %arg4 = 0 to 1 iter_args(%arg5 = %c1_i32) -> (i32) {
          affine.yield %arg5 : i32
        }
        scf.forall.in_parallel {
        }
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2192103925
// id: "f652f7f31ba3"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll_and_jam"
// function: "mlir::affine::loopUnrollJamByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll_and_jam"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["affine.for","scf.parallel"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    affine.for %arg1 = 0 to 4 {
      %c1_0 = arith.constant 1 : index
      %c1_1 = arith.constant 1 : index
      scf.parallel (%arg2, %arg3) = (%c0, %c0) to (%c1_0, %c1) step (%c1, %c1_1) {
        %0 = affine.for %arg4 = 0 to 1 iter_args(%arg5 = %arg0) -> (index) {
          affine.yield %arg3 : index
        }
        scf.reduce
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
