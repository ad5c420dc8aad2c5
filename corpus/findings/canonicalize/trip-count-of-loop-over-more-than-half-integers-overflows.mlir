// regionfuzz-fault: version=1
// fault: The trip count of a loop over more than half the integers overflows, and the loop is dropped.
// upstream: 179985

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=3125464200
// id: "82aec61d0749"
// aliases: ["3267b750b2d9"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "SimplifyTrivialLoops"
// function: "SimplifyTrivialLoops"
// source: "SCF.cpp (MLIRSCFDialect)"
// firstDifference.before: "`%0 = scf.for %arg2 = %c-6588122883467697005 to %c4029220829258272359 step %c5270498306774157604 iter_args(%arg3 = %arg0) -> (index) {...}`"
// firstDifference.expected: "9"
// firstDifference.after: "argument 0 of 'func.func'"
// firstDifference.actual: "1"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SimplifyTrivialLoops"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 1 : index}, %arg1: index {regionfuzz.value = 9 : index}) -> index {
    %c-6588122883467697005 = arith.constant -6588122883467697005 : index
    %c4029220829258272359 = arith.constant 4029220829258272359 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %0 = scf.for %arg2 = %c-6588122883467697005 to %c4029220829258272359 step %c5270498306774157604 iter_args(%arg3 = %arg0) -> (index) {
      scf.yield %arg1 : index
    }
    return %0 : index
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
// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=1842664404
// id: "fbbc1082a8d4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/buffer-deallocation-pipeline"
// pass: "buffer-deallocation-pipeline"
// pipeline: "builtin.module(buffer-deallocation-pipeline)"
// function: "ExpandReallocPass::runOnOperation"
// source: "ExpandRealloc.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`memref.store %arg1, %arg0[%c0_0] : memref<2xi8>`"
// firstDifference.expected: "1 in element 0"
// firstDifference.after: "no op"
// firstDifference.actual: "-128 in element 0"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "buffer-deallocation-pipeline"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: memref<2xi8> {regionfuzz.value = dense<-128> : tensor<2xi8>}, %arg1: i8 {regionfuzz.value = 1 : i8}) {
    %c0 = arith.constant 0 : index
    %c-6588122883467697005 = arith.constant -6588122883467697005 : index
    %c7924804570290556757 = arith.constant 7924804570290556757 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %c0_0 = arith.constant 0 : index
    %alloc = memref.alloc() : memref<2xi8>
    scf.for %arg2 = %c-6588122883467697005 to %c7924804570290556757 step %c5270498306774157604 {
      memref.store %arg1, %arg0[%c0_0] : memref<2xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=193737859
// id: "baba623aebbb"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// function: "RemoveDeadValues::runOnOperation"
// source: "RemoveDeadValues.cpp (MLIRTransforms)"
// firstDifference.before: "`memref.store %arg2, %arg0[%c1] : memref<2xi32>`"
// firstDifference.expected: "1 in element 1"
// firstDifference.after: "no op"
// firstDifference.actual: "0 in element 1"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","scf.for"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f1(%arg0: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: i32 {regionfuzz.value = 1 : i32}) {
    %c1 = arith.constant 1 : index
    %idx-9223372036854775806 = index.constant -9223372036854775806
    %idx2 = index.constant 2
    %idx5270498306774157604 = index.constant 5270498306774157604
    %0 = affine.for %arg3 = -3 to -6 step 2 iter_args(%arg4 = %arg1) -> (i32) {
      func.call @effect() : () -> ()
      %c0_i32 = arith.constant 0 : i32
      affine.yield %c0_i32 : i32
    }
    scf.for %arg3 = %idx-9223372036854775806 to %idx2 step %idx5270498306774157604 {
      memref.store %arg2, %arg0[%c1] : memref<2xi32>
    }
    return
  }
  func.func private @effect()
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=903402050
// id: "fd30960fc5f9"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// blame: "SimplifyTrivialLoops"
// function: "SimplifyTrivialLoops"
// source: "SCF.cpp (MLIRSCFDialect)"
// firstDifference.before: "`%0 = scf.for %arg3 = %c-6588122883467697005 to %c8567687194187251824 step %c5270498306774157604 iter_args(%arg4 = %arg1) -> (i8) {...}`"
// firstDifference.expected: "1"
// firstDifference.after: "argument 1 of 'func.func'"
// firstDifference.actual: "0"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SimplifyTrivialLoops"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","scf.for"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 1 : i8}, %arg1: i8 {regionfuzz.value = 0 : i8}, %arg2: i8 {regionfuzz.value = 3 : i8}) -> i8 {
    %c-6588122883467697005 = arith.constant -6588122883467697005 : index
    %c8567687194187251824 = arith.constant 8567687194187251824 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    cf.switch %arg2 : i8, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    %0 = scf.for %arg3 = %c-6588122883467697005 to %c8567687194187251824 step %c5270498306774157604 iter_args(%arg4 = %arg1) -> (i8) {
      scf.yield %arg0 : i8
    }
    return %0 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3714526215
// id: "52c197074610"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.promote_if_one_iteration"
// function: "mlir::transform::applyTransformNamedSequence"
// source: "TransformInterpreterUtils.cpp (MLIRTransformDialectTransforms)"
// firstDifference.before: "`%0 = scf.for %arg2 = %c-9223372036854775807 to %c1 step %c5270498306774157604 iter_args(%arg3 = %arg0) -> (i32) {...} {regionfuzz.target}`"
// firstDifference.expected: "-1"
// firstDifference.after: "argument 0 of 'func.func'"
// firstDifference.actual: "1"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.promote_if_one_iteration"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 1 : i32}, %arg1: i32 {regionfuzz.value = -1 : i32}) -> i32 {
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %c1 = arith.constant 1 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %0 = scf.for %arg2 = %c-9223372036854775807 to %c1 step %c5270498306774157604 iter_args(%arg3 = %arg0) -> (i32) {
      scf.yield %arg1 : i32
    } {regionfuzz.target}
    return %0 : i32
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.promote_if_one_iteration %0 : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=2752269606
// id: "1a918cd58818"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/buffer-deallocation-pipeline"
// pass: "buffer-deallocation-pipeline"
// pipeline: "builtin.module(buffer-deallocation-pipeline)"
// blame: "fold of 'arith.ori'"
// function: "mlir::arith::OrIOp::fold"
// source: "ArithOps.cpp (MLIRArithDialect)"
// firstDifference.before: "`%1 = scf.for %arg2 = %c-6588122883467697005 to %c8656677467947541714 step %c5270498306774157604 iter_args(%arg3 = %c12_i32) -> (i32) {...}`"
// firstDifference.expected: "1"
// firstDifference.after: "`%c12_i32 = arith.constant 12 : i32`"
// firstDifference.actual: "12"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'arith.ori'"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.ori","memref.alloc","scf.for"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 1 : i32}, %arg1: i32 {regionfuzz.value = 1 : i32}) -> i32 {
    %c8_i32 = arith.constant 8 : i32
    %c-6588122883467697005 = arith.constant -6588122883467697005 : index
    %c8656677467947541714 = arith.constant 8656677467947541714 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %c12_i32 = arith.constant 12 : i32
    %0 = arith.ori %c8_i32, %arg1 : i32
    %1 = scf.for %arg2 = %c-6588122883467697005 to %c8656677467947541714 step %c5270498306774157604 iter_args(%arg3 = %c12_i32) -> (i32) {
      %alloc = memref.alloc() : memref<2xi32>
      scf.yield %arg0 : i32
    }
    return %1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=2585843468
// id: "f067f389c161"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/buffer-deallocation-pipeline"
// pass: "buffer-deallocation-pipeline"
// pipeline: "builtin.module(buffer-deallocation-pipeline)"
// blame: "region simplification"
// function: "ExpandReallocPass::runOnOperation"
// source: "ExpandRealloc.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`%0 = scf.for %arg2 = %c-6588122883467697005 to %c7822541460560103206 step %c5270498306774157604 iter_args(%arg3 = %arg0) -> (i8) {...}`"
// firstDifference.expected: "1"
// firstDifference.after: "argument 0 of 'func.func'"
// firstDifference.actual: "-1"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "buffer-deallocation-pipeline"
// signature.code: "region simplification"
// signature.symptom: "the result computes something else"
// signature.context: ["memref.alloc","scf.for"]
// signature.conditions: ["a large number"]
module {
  func.func @f1(%arg0: i8 {regionfuzz.value = -1 : i8}, %arg1: i8 {regionfuzz.value = 1 : i8}) -> i8 {
    %c-1_i8 = arith.constant -1 : i8
    %c-6588122883467697005 = arith.constant -6588122883467697005 : index
    %c7822541460560103206 = arith.constant 7822541460560103206 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %0 = scf.for %arg2 = %c-6588122883467697005 to %c7822541460560103206 step %c5270498306774157604 iter_args(%arg3 = %arg0) -> (i8) {
      %alloc = memref.alloc() : memref<i8>
      scf.yield %arg1 : i8
    }
    return %0 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=2871032660
// id: "5d5f4bd2625a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/buffer-deallocation-pipeline"
// pass: "buffer-deallocation-pipeline"
// pipeline: "builtin.module(buffer-deallocation-pipeline)"
// blame: "MakeRegionBranchOpSuccessorInputsDead"
// function: "MakeRegionBranchOpSuccessorInputsDead"
// source: "ControlFlowInterfaces.cpp (MLIRControlFlowInterfaces)"
// firstDifference.before: "`memref.store %arg6, %arg0[] : memref<i8>`"
// firstDifference.expected: "-2"
// firstDifference.after: "no op"
// firstDifference.actual: "-1"
// ops: 20
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MakeRegionBranchOpSuccessorInputsDead"
// signature.symptom: "the result computes something else"
// signature.context: ["memref.store","scf.for","scf.index_switch"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: memref<i8> {regionfuzz.value = dense<-1> : tensor<i8>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg3: index {regionfuzz.value = -2 : index}, %arg4: index {regionfuzz.value = 0 : index}, %arg5: index {regionfuzz.value = -2 : index}, %arg6: i8 {regionfuzz.value = -2 : i8}) -> i8 {
    %c-2_i8 = arith.constant -2 : i8
    %c1 = arith.constant 1 : index
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %c1_i64 = arith.constant 1 : i64
    %c5270498306774157604_i64 = arith.constant 5270498306774157604 : i64
    %alloc = memref.alloc() : memref<i8>
    memref.store %c-2_i8, %alloc[] : memref<i8>
    %0 = scf.index_switch %arg1 -> index
    case 0 {
      scf.for %arg7 = %c-9223372036854775808_i64 to %c1_i64 step %c5270498306774157604_i64  : i64 {
        memref.store %arg6, %arg0[] : memref<i8>
      }
      scf.yield %arg4 : index
    }
    case 1 {
      scf.yield %arg5 : index
    }
    default {
      %2 = scf.index_switch %arg1 -> index
      default {
        scf.yield %arg3 : index
      }
      scf.yield %2 : index
    }
    memref.store %0, %arg2[%c1] : memref<2xindex>
    %1 = memref.load %alloc[] : memref<i8>
    return %1 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=525312747
// id: "6629e467d60b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.promote_if_one_iteration"
// function: "mlir::transform::applyTransformNamedSequence"
// source: "TransformInterpreterUtils.cpp (MLIRTransformDialectTransforms)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.promote_if_one_iteration"
// signature.symptom: "the result computes something else"
// signature.context: ["cf.assert","scf.for"]
// signature.conditions: ["a negative number","attribute unsignedCmp"]
module {
  func.func @f1() {
    %c0 = arith.constant 0 : index
    %c-1 = arith.constant -1 : index
    %c2 = arith.constant 2 : index
    scf.for unsigned %arg0 = %c0 to %c-1 step %c2 {
      %c8 = arith.constant 8 : index
      %0 = arith.cmpi ne, %arg0, %c8 : index
      cf.assert %0, "in range"
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.promote_if_one_iteration %0 : !transform.any_op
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
