// regionfuzz-fault: version=1
// fault: An extraction is hoisted above the insertion that it reads.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-subset-hoisting seed=695298489
// id: "a5f202d91e28"
// aliases: ["6a00f52203ee"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-subset-hoisting"
// pass: "loop-invariant-subset-hoisting"
// pipeline: "builtin.module(loop-invariant-subset-hoisting)"
// function: "mlir::hoistLoopInvariantSubsets"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%inserted_slice = tensor.insert_slice %arg0 into %arg3[1] [1] [1] : tensor<1xi8> into tensor<2xi8>`"
// firstDifference.expected: "7 in element 1"
// firstDifference.after: "argument 1 of 'func.func'"
// firstDifference.actual: "0 in element 1"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "loop-invariant-subset-hoisting"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for","tensor.extract_slice","tensor.insert_slice"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: tensor<1xi8> {regionfuzz.value = dense<7> : tensor<1xi8>}, %arg1: tensor<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}) -> tensor<2xi8> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg2 = %c0 to %c1 step %c1 iter_args(%arg3 = %arg1) -> (tensor<2xi8>) {
      %inserted_slice = tensor.insert_slice %arg0 into %arg3[1] [1] [1] : tensor<1xi8> into tensor<2xi8>
      %extracted_slice = tensor.extract_slice %inserted_slice[1] [1] [1] : tensor<2xi8> to tensor<1xi8>
      %inserted_slice_0 = tensor.insert_slice %extracted_slice into %inserted_slice[0] [1] [1] : tensor<1xi8> into tensor<2xi8>
      scf.yield %inserted_slice_0 : tensor<2xi8>
    }
    return %0 : tensor<2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-subset-hoisting)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=56269641
// id: "1e3ca8c76a9c"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.hoist_loop_invariant_subsets"
// function: "mlir::hoistLoopInvariantSubsets"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// ops: 21
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.hoist_loop_invariant_subsets"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["scf.for","tensor.extract_slice","tensor.insert_slice"]
// signature.exact: true
module {
  func.func @f1(%arg0: i8, %arg1: tensor<2xi8>) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg2 = %c0 to %c2 step %c1 iter_args(%arg3 = %arg1) -> (tensor<2xi8>) {
      %c1_0 = arith.constant 1 : index
      %c1_1 = arith.constant 1 : index
      %c1_2 = arith.constant 1 : index
      %1 = scf.for %arg4 = %c1_0 to %c1_1 step %c1_2 iter_args(%arg5 = %arg3) -> (tensor<2xi8>) {
        %extracted_slice = tensor.extract_slice %arg5[0] [2] [1] : tensor<2xi8> to tensor<2xi8>
        %c0_3 = arith.constant 0 : index
        %inserted = tensor.insert %arg0 into %extracted_slice[%c0_3] : tensor<2xi8>
        %inserted_slice = tensor.insert_slice %inserted into %arg5[0] [2] [1] : tensor<2xi8> into tensor<2xi8>
        scf.yield %inserted_slice : tensor<2xi8>
      }
      scf.yield %1 : tensor<2xi8>
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.hoist_loop_invariant_subsets %0 : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=739469220
// id: "a7a5b359665e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.hoist_loop_invariant_subsets"
// function: "mlir::hoistLoopInvariantSubsets"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%inserted_slice = tensor.insert_slice %inserted into %arg4[0] [2] [1] : tensor<2xi32> into tensor<4xi32>`"
// firstDifference.expected: "1 in element 0"
// firstDifference.after: "argument 2 of 'func.func'"
// firstDifference.actual: "0 in element 0"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.hoist_loop_invariant_subsets"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for","tensor.extract_slice","tensor.insert_slice"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 1 : i32}, %arg1: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg2: tensor<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}) -> tensor<4xi32> {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg3 = %c0 to %c3 step %c1 iter_args(%arg4 = %arg2) -> (tensor<4xi32>) {
      %1 = arith.remui %arg3, %c2 : index
      %inserted = tensor.insert %arg0 into %arg1[%1] : tensor<2xi32>
      %inserted_slice = tensor.insert_slice %inserted into %arg4[0] [2] [1] : tensor<2xi32> into tensor<4xi32>
      %extracted_slice = tensor.extract_slice %inserted_slice[0] [2] [1] : tensor<4xi32> to tensor<2xi32>
      %inserted_slice_0 = tensor.insert_slice %extracted_slice into %inserted_slice[2] [2] [1] : tensor<2xi32> into tensor<4xi32>
      scf.yield %inserted_slice_0 : tensor<4xi32>
    } {regionfuzz.target}
    return %0 : tensor<4xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.hoist_loop_invariant_subsets %0 : !transform.any_op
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
