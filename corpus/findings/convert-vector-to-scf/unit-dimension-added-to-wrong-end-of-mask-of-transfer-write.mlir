// regionfuzz-fault: version=1
// fault: A unit dimension is added to the wrong end of the mask of a `transfer_write`.
// upstream: 144893

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=4187906266
// id: "011ff294332c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-vector-to-scf"
// pass: "convert-vector-to-scf"
// pipeline: "builtin.module(convert-vector-to-scf{target-rank=0})"
// blame: "TransferWriteNonPermutationLowering"
// function: "extendVectorRank"
// source: "LowerVectorTransfer.cpp (MLIRVectorTransforms)"
// firstDifference.before: "no op"
// firstDifference.expected: "-1 in element 1"
// firstDifference.after: "`vector.transfer_write %11, %arg1[%arg3, %arg4, %arg5] : vector<f64>, memref<2x1x2xf64>`"
// firstDifference.actual: "2 in element 1"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "TransferWriteNonPermutationLowering"
// signature.symptom: "the result computes something else"
// signature.conditions: ["another access"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
module {
  func.func @f0(%arg0: vector<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}, %arg1: memref<2x1x2xf64> {regionfuzz.value = dense<[[[0x7FF0000000000000, -1.000000e+00]], [[-0.000000e+00, 0.000000e+00]]]> : tensor<2x1x2xf64>}, %arg2: vector<2x2xi1> {regionfuzz.value = dense<false> : tensor<2x2xi1>}) {
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg0, %arg1[%c0, %c0, %c0], %arg2 {in_bounds = [true, true], permutation_map = #map} : vector<2x2xf64>, memref<2x1x2xf64>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{target-rank=0})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3872374086
// id: "76283fb8ad2f"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.transfer_permutation_patterns: TransferWriteNonPermutationLowering"
// function: "extendVectorRank"
// source: "LowerVectorTransfer.cpp (MLIRVectorTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "TransferWriteNonPermutationLowering"
// signature.symptom: "inferred mask type _ and mask operand type _ do not match"
// signature.context: ["vector.transfer_write"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d3, d1, d0)>
module {
  func.func @f1(%arg0: vector<2x2x2xi32>, %arg1: vector<2x2x2xi1>, %arg2: tensor<?x2x?x2xi32>) -> tensor<?x2x?x2xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg0, %arg2[%c0, %c0, %c0, %c0], %arg1 {in_bounds = [true, false, false], permutation_map = #map} : vector<2x2x2xi32>, tensor<?x2x?x2xi32>
    return %0 : tensor<?x2x?x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.transfer_permutation_patterns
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
