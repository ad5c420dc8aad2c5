// regionfuzz-fault: version=1
// fault: `tensor.insert_slice` is speculated with any sizes.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4136411312
// id: "cf7d9f29edff"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_redundant_vector_broadcasts: speculation of 'tensor.insert_slice'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%inserted_slice = tensor.insert_slice %arg1 into %arg0[0] [%c2] [1] : tensor<?xi32> into tensor<2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%inserted_slice = tensor.insert_slice %arg1 into %arg0[0] [%c2] [1] : tensor<?xi32> into tensor<2xi32>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'tensor.insert_slice'"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["scf.for","tensor.insert_slice"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: tensor<?xi32> {regionfuzz.value = dense<0> : tensor<6xi32>}, %arg2: index {regionfuzz.value = 0 : index}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    scf.for %arg3 = %c0 to %arg2 step %c1 {
      %inserted_slice = tensor.insert_slice %arg1 into %arg0[0] [%c2] [1] : tensor<?xi32> into tensor<2xi32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_broadcasts %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=980585834
// id: "6b9c32229153"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-code-motion"
// pass: "loop-invariant-code-motion"
// pipeline: "builtin.module(loop-invariant-code-motion)"
// blame: "speculation of 'tensor.insert_slice'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%inserted_slice = tensor.insert_slice %arg0 into %arg1[%c0, 0] [2, 2] [2, 1] : tensor<2x2xf32> into tensor<2x2xf32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%inserted_slice = tensor.insert_slice %arg0 into %arg1[%c0, 0] [2, 2] [2, 1] : tensor<2x2xf32> into tensor<2x2xf32>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'tensor.insert_slice'"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["scf.for","tensor.insert_slice"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg1: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg2: index {regionfuzz.value = 8 : index}) {
    %c7 = arith.constant 7 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    scf.for %arg3 = %arg2 to %c7 step %c1 {
      %inserted_slice = tensor.insert_slice %arg0 into %arg1[%c0, 0] [2, 2] [2, 1] : tensor<2x2xf32> into tensor<2x2xf32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=520504957
// id: "53f61001f441"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["scf.for","tensor.insert_slice"]
// signature.conditions: ["an empty loop"]
module {
  func.func private @opaque0(i8)
  func.func @f1(%arg0: tensor<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: tensor<?xi8> {regionfuzz.value = dense<0> : tensor<16xi8>}, %arg2: index {regionfuzz.value = -1 : index}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    scf.for %arg3 = %c0 to %arg2 step %c1 {
      %inserted_slice = tensor.insert_slice %arg1 into %arg0[0] [%c2] [1] : tensor<?xi8> into tensor<2xi8>
      %extracted = tensor.extract %inserted_slice[%c0] : tensor<2xi8>
      func.call @opaque0(%extracted) : (i8) -> ()
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
