// regionfuzz-fault: version=1
// fault: An extraction at a position out of bounds becomes a load there.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/test-scalar-vector-transfer-lowering seed=1209007890
// id: "2ecc9d9ff164"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-scalar-vector-transfer-lowering"
// pass: "test-scalar-vector-transfer-lowering"
// pipeline: "builtin.module(func.func(test-scalar-vector-transfer-lowering))"
// blame: "RewriteScalarExtractOfTransferRead"
// function: "RewriteScalarExtractOfTransferRead::matchAndRewrite"
// source: "VectorTransferOpTransforms.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%1 = vector.extract %0[%arg0] : f32 from vector<1xf32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted = tensor.extract %arg2[%arg0] : tensor<?xf32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteScalarExtractOfTransferRead"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["vector.extract","vector.transfer_read"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -7 : index}, %arg1: f32 {regionfuzz.value = 1.000000e+00 : f32}, %arg2: tensor<?xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00]> : tensor<5xf32>}) -> f32 {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg2[%c0], %arg1 {in_bounds = [true]} : tensor<?xf32>, vector<1xf32>
    %1 = vector.extract %0[%arg0] : f32 from vector<1xf32>
    return %1 : f32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-scalar-vector-transfer-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3059132231
// id: "a491217e062f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.sink_mem_ops: ExtractOpFromLoad"
// function: "ExtractOpFromLoad::matchAndRewrite"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%1 = vector.extract %0[0, %arg1] : f32 from vector<1x1xf32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = memref.load %arg0[%c1, %c1, %arg1] : memref<2x2x1xf32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ExtractOpFromLoad"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["vector.extract"]
// signature.conditions: ["another access"]
module {
  func.func @f0(%arg0: memref<2x2x1xf32> {regionfuzz.value = dense<[[[1.000000e+00], [2.000000e+00]], [[3.000000e+00], [4.000000e+00]]]> : tensor<2x2x1xf32>}, %arg1: index {regionfuzz.value = -1 : index}) -> f32 {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = vector.load %arg0[%c1, %c1, %c0] : memref<2x2x1xf32>, vector<1x1xf32>
    %1 = vector.extract %0[0, %arg1] : f32 from vector<1x1xf32>
    return %1 : f32
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.sink_mem_ops
      } : !transform.any_op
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
