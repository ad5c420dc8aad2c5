// regionfuzz-fault: version=1
// fault: The peeled iteration of an empty loop runs.
// upstream: 223232 223257
// regressions: peeling-runs-tail-of-empty-loop

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-peeling seed=1844505604
// id: "f01ed07ed473"
// aliases: ["0ac82566c381"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-peeling"
// pass: "scf-for-loop-peeling"
// pipeline: "builtin.module(scf-for-loop-peeling)"
// blame: "ForLoopPeelingPattern"
// function: "mlir::scf::peelForLoopAndSimplifyBounds"
// source: "LoopSpecialization.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%0 = scf.for %arg3 = %c3 to %arg2 step %c2 iter_args(%arg4 = %arg0) -> (i32) {...}`"
// firstDifference.expected: "3"
// firstDifference.after: "`%2 = scf.for %arg3 = %0 to %arg2 step %c2 iter_args(%arg4 = %1) -> (i32) {...}`"
// firstDifference.actual: "2"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ForLoopPeelingPattern"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 3 : i32}, %arg1: i32 {regionfuzz.value = 2 : i32}, %arg2: index {regionfuzz.value = 2 : index}) -> i32 {
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg3 = %c3 to %arg2 step %c2 iter_args(%arg4 = %arg0) -> (i32) {
      scf.yield %arg1 : i32
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-peeling)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=211040199
// id: "d2afb21abe6c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.peel"
// function: "mlir::scf::peelForLoopFirstIteration"
// source: "LoopSpecialization.cpp (MLIRSCFTransforms)"
// firstDifference.before: "no op"
// firstDifference.expected: "0 in element 1"
// firstDifference.after: "`memref.store %arg1, %arg0[%arg2] : memref<2xi32>`"
// firstDifference.actual: "1 in element 1"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.peel"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f0(%arg0: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: index {regionfuzz.value = -4 : index}) {
    %c3 = arith.constant 3 : index
    %c-3 = arith.constant -3 : index
    scf.for %arg4 = %c-3 to %arg3 step %c3 {
      memref.store %arg1, %arg0[%arg2] : memref<2xi32>
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"scf.for">
      %peeled_loop, %remainder_loop = transform.loop.peel %1 {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4078583509
// id: "df5f59001f97"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.peel"
// function: "mlir::scf::peelForLoopAndSimplifyBounds"
// source: "LoopSpecialization.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%0 = scf.for %arg3 = %c3 to %c14 step %c2 iter_args(%arg4 = %true) -> (i1) {...}`"
// firstDifference.expected: "0"
// firstDifference.after: "`%0 = scf.for %arg3 = %c3 to %c14 step %c2 iter_args(%arg4 = %true) -> (i1) {...}`"
// firstDifference.actual: "-1"
// ops: 20
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.peel"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: i1 {regionfuzz.value = false}, %arg1: i1 {regionfuzz.value = true}, %arg2: index {regionfuzz.value = 9 : index}) -> i1 {
    %c-1 = arith.constant -1 : index
    %c3 = arith.constant 3 : index
    %c14 = arith.constant 14 : index
    %c2 = arith.constant 2 : index
    %c-3 = arith.constant -3 : index
    %true = arith.constant true
    %0 = scf.for %arg3 = %c3 to %c14 step %c2 iter_args(%arg4 = %true) -> (i1) {
      %1 = arith.andi %arg3, %arg2 : index
      %2 = arith.addi %1, %c-3 : index
      %3 = scf.for %arg5 = %2 to %c-1 step %c2 iter_args(%arg6 = %arg0) -> (i1) {
        scf.yield %arg1 : i1
      } {regionfuzz.target}
      scf.yield %3 : i1
    }
    return %0 : i1
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"scf.for">
      %peeled_loop, %remainder_loop = transform.loop.peel %1 : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/scf-for-loop-peeling seed=3466249210
// id: "0a89a668e30d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-peeling"
// pass: "scf-for-loop-peeling"
// pipeline: "builtin.module(scf-for-loop-peeling)"
// blame: "ForLoopPeelingPattern"
// function: "mlir::scf::peelForLoopAndSimplifyBounds"
// source: "LoopSpecialization.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 1 of 'scf.for'"
// firstDifference.expected: "2"
// firstDifference.after: "argument 1 of 'scf.for'"
// firstDifference.actual: "12"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ForLoopPeelingPattern"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["a negative number"]
module {
  func.func @f2(%arg0: index {regionfuzz.value = 8 : index}, %arg1: index {regionfuzz.value = 8 : index}) -> index {
    %c0 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg2 = %c0 to %c7 step %c2 iter_args(%arg3 = %arg0) -> (index) {
      %c-1 = arith.constant -1 : index
      %c-4 = arith.constant -4 : index
      %1 = arith.addi %arg2, %c-4 : index
      %c3 = arith.constant 3 : index
      %2 = scf.for %arg4 = %c-1 to %1 step %c3 iter_args(%arg5 = %1) -> (index) {
        scf.yield %arg1 : index
      }
      %3 = arith.addi %arg3, %2 : index
      scf.yield %3 : index
    }
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-peeling)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4182245813
// id: "9e9f189a0c4c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.peel"
// function: "mlir::scf::peelForLoopFirstIteration"
// source: "LoopSpecialization.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%2 = memref.load %arg0[%c1] : memref<2xindex>`"
// firstDifference.expected: "11"
// firstDifference.after: "`%4 = memref.load %arg0[%c1] : memref<2xindex>`"
// firstDifference.actual: "1"
// ops: 23
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.peel"
// signature.symptom: "the result computes something else"
// signature.context: ["memref.load","scf.for"]
module {
  func.func @f0(%arg0: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1_0 = arith.constant 1 : index
    %c11 = arith.constant 11 : index
    %c6 = arith.constant 6 : index
    %c2 = arith.constant 2 : index
    %c1_1 = arith.constant 1 : index
    %0 = scf.for %arg1 = %c0 to %c3 step %c1 iter_args(%arg2 = %c11) -> (index) {
      %1 = scf.for %arg3 = %arg2 to %c6 step %c2 iter_args(%arg4 = %arg2) -> (index) {
        scf.yield %c1_1 : index
      } {regionfuzz.target}
      %2 = memref.load %arg0[%c1] : memref<2xindex>
      %3 = arith.addi %2, %1 : index
      memref.store %3, %arg0[%c1] : memref<2xindex>
      scf.yield %c1_0 : index
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"scf.for">
      %peeled_loop, %remainder_loop = transform.loop.peel %1 {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=372577238
// id: "675f8412407a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.peel"
// function: "mlir::scf::peelForLoopFirstIteration"
// source: "LoopSpecialization.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%0:2 = scf.for %arg2 = %c9223372036854775801 to %idx9223372036854775807 step %c2 iter_args(%arg3 = %arg0, %arg4 = %arg0) -> (index, index) {...}`"
// firstDifference.expected: "15"
// firstDifference.after: "`%0:2 = scf.for %arg2 = %c9223372036854775801 to %idx9223372036854775807 step %c2 iter_args(%arg3 = %arg0, %arg4 = %arg0) -> (index, index) {...}`"
// firstDifference.actual: "-2"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.peel"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 1 : index}, %arg1: index {regionfuzz.value = 15 : index}) -> index {
    %c9223372036854775801 = arith.constant 9223372036854775801 : index
    %idx9223372036854775807 = index.constant 9223372036854775807
    %c2 = arith.constant 2 : index
    %0:2 = scf.for %arg2 = %c9223372036854775801 to %idx9223372036854775807 step %c2 iter_args(%arg3 = %arg0, %arg4 = %arg0) -> (index, index) {
      %idx15 = index.constant 15
      %idx2 = index.constant 2
      %1 = scf.for %arg5 = %arg3 to %idx15 step %idx2 iter_args(%arg6 = %arg3) -> (index) {
        %c-2 = arith.constant -2 : index
        scf.yield %c-2 : index
      } {regionfuzz.target}
      scf.yield %arg1, %1 : index, index
    }
    return %0#1 : index
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"scf.for">
      %peeled_loop, %remainder_loop = transform.loop.peel %1 {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=751316073
// id: "fa948648c911"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.peel"
// function: "mlir::scf::peelForLoopFirstIteration"
// source: "LoopSpecialization.cpp (MLIRSCFTransforms)"
// firstDifference.before: "the entry"
// firstDifference.expected: "no further call"
// firstDifference.after: "`func.call @opaque0() : () -> ()`"
// firstDifference.actual: "@opaque0()"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.peel"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["an empty loop","attribute unsignedCmp"]
module {
  func.func private @opaque0()
  func.func @f1() {
    %idx-1 = index.constant -1
    %c2 = arith.constant 2 : index
    %idx6 = index.constant 6
    scf.for unsigned %arg0 = %idx-1 to %idx6 step %c2 {
      func.call @opaque0() : () -> ()
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"scf.for">
      %peeled_loop, %remainder_loop = transform.loop.peel %1 {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/scf-for-loop-peeling seed=2252959511
// id: "a42afce7f304"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-peeling"
// pass: "scf-for-loop-peeling"
// pipeline: "builtin.module(scf-for-loop-peeling)"
// blame: "ForLoopPeelingPattern"
// function: "mlir::scf::peelForLoopAndSimplifyBounds"
// source: "LoopSpecialization.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%1 = memref.load %arg0[%c0] : memref<2xindex>`"
// firstDifference.expected: "0"
// firstDifference.after: "`%1 = memref.load %arg0[%c0] : memref<2xindex>`"
// firstDifference.actual: "2"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ForLoopPeelingPattern"
// signature.symptom: "the result computes something else"
// signature.context: ["memref.load","scf.for"]
module {
  func.func @f0(%arg0: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: index {regionfuzz.value = 2 : index}) {
    %idx0 = index.constant 0
    %idx5 = index.constant 5
    %idx3 = index.constant 3
    scf.for %arg3 = %idx0 to %idx5 step %idx3 {
      %c1 = arith.constant 1 : index
      %c2 = arith.constant 2 : index
      %0 = scf.for %arg4 = %c1 to %arg3 step %c2 iter_args(%arg5 = %arg1) -> (index) {
        scf.yield %arg2 : index
      }
      %c0 = arith.constant 0 : index
      %1 = memref.load %arg0[%c0] : memref<2xindex>
      %2 = arith.addi %1, %0 : index
      %c0_0 = arith.constant 0 : index
      memref.store %2, %arg0[%c0_0] : memref<2xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-peeling)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=55446597
// id: "3f0fbe1c771b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.peel"
// function: "mlir::scf::peelForLoopFirstIteration"
// source: "LoopSpecialization.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%expand_shape = memref.expand_shape %arg1 [[0, 1]] output_shape [%c1_0, 2] : memref<?xi16> into memref<?x2xi16>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%expand_shape = memref.expand_shape %arg1 [[0, 1]] output_shape [%c1_1, 2] : memref<?xi16> into memref<?x2xi16>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.peel"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["scf.for"]
// signature.conditions: ["a view","an empty loop"]
module {
  func.func @f1(%arg0: index {regionfuzz.value = 0 : index}, %arg1: memref<?xi16> {regionfuzz.value = dense<0> : tensor<16xi16>}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg2 = %c0 to %arg0 step %c1 {
      %c1_0 = arith.constant 1 : index
      %expand_shape = memref.expand_shape %arg1 [[0, 1]] output_shape [%c1_0, 2] : memref<?xi16> into memref<?x2xi16>
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"scf.for">
      %peeled_loop, %remainder_loop = transform.loop.peel %1 {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1151677604
// id: "ef5ba05f3176"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.peel"
// function: "mlir::scf::peelForLoopFirstIteration"
// source: "LoopSpecialization.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%0 = arith.addi %arg2, %arg1 : tensor<?xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = arith.addi %arg2, %arg1 : tensor<?xi8>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.peel"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["scf.for"]
// signature.conditions: ["a dynamic size","an empty loop"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -1 : index}, %arg1: tensor<?xi8> {regionfuzz.value = dense<0> : tensor<6xi8>}, %arg2: tensor<?xi8> {regionfuzz.value = dense<0> : tensor<5xi8>}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg3 = %c0 to %arg0 step %c1 {
      %0 = arith.addi %arg2, %arg1 : tensor<?xi8>
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"scf.for">
      %peeled_loop, %remainder_loop = transform.loop.peel %1 {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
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
