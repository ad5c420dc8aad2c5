// regionfuzz-fault: version=1
// fault: `tensor.insert` is speculated with any index.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3418446099
// id: "900e55a8e7dd"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_redundant_vector_transfers: speculation of 'tensor.insert'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%inserted = tensor.insert %arg0 into %arg3[%c0, %c0, %arg1] : tensor<?x?x1xf32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%inserted = tensor.insert %arg0 into %arg3[%c0, %c0, %arg1] : tensor<?x?x1xf32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'tensor.insert'"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["scf.for","tensor.insert"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 1.000000e+00 : f32}, %arg1: index {regionfuzz.value = -2 : index}, %arg2: i32 {regionfuzz.value = 3 : i32}, %arg3: tensor<?x?x1xf32> {regionfuzz.value = dense<[[[1.000000e+00], [2.000000e+00], [3.000000e+00], [4.000000e+00], [5.000000e+00], [6.000000e+00], [7.000000e+00], [8.000000e+00]], [[9.000000e+00], [1.000000e+01], [1.100000e+01], [1.200000e+01], [1.300000e+01], [1.400000e+01], [1.500000e+01], [1.600000e+01]], [[1.700000e+01], [1.800000e+01], [1.900000e+01], [2.000000e+01], [2.100000e+01], [2.200000e+01], [2.300000e+01], [2.400000e+01]], [[2.500000e+01], [2.600000e+01], [2.700000e+01], [2.800000e+01], [2.900000e+01], [3.000000e+01], [3.100000e+01], [3.200000e+01]], [[3.300000e+01], [3.400000e+01], [3.500000e+01], [3.600000e+01], [3.700000e+01], [3.800000e+01], [3.900000e+01], [4.000000e+01]], [[4.100000e+01], [4.200000e+01], [4.300000e+01], [4.400000e+01], [4.500000e+01], [4.600000e+01], [4.700000e+01], [4.800000e+01]], [[4.900000e+01], [5.000000e+01], [5.100000e+01], [5.200000e+01], [5.300000e+01], [5.400000e+01], [5.500000e+01], [5.600000e+01]], [[5.700000e+01], [5.800000e+01], [5.900000e+01], [6.000000e+01], [6.100000e+01], [6.200000e+01], [6.300000e+01], [6.400000e+01]]]> : tensor<8x8x1xf32>}) {
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    scf.for %arg4 = %arg2 to %arg2 step %c1_i32  : i32 {
      %inserted = tensor.insert %arg0 into %arg3[%c0, %c0, %arg1] : tensor<?x?x1xf32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_transfers %0 {verify_non_zero_trip} : (!transform.any_op) -> !transform.any_op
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
