// regionfuzz-fault: version=1
// fault: An unrolled reduction loses its accumulator.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=1648512
// id: "bf3d5009301f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollReductionPattern"
// function: "UnrollReductionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.reduction <add>, %arg1, %arg0 : vector<4xf64> into f64`"
// firstDifference.expected: "13"
// firstDifference.after: "`%4 = arith.addf %1, %3 : f64`"
// firstDifference.actual: "10"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollReductionPattern"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.reduction"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 3.000000e+00 : f64}, %arg1: vector<4xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : tensor<4xf64>}) -> f64 {
    %0 = vector.reduction <add>, %arg1, %arg0 : vector<4xf64> into f64
    return %0 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=894299275
// id: "8880a617dfb9"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollReductionPattern"
// function: "UnrollReductionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%1 = vector.reduction <add>, %arg1, %arg2 : vector<4xi32> into i32`"
// firstDifference.expected: "9"
// firstDifference.after: "`%5 = arith.addi %2, %4 : i32`"
// firstDifference.actual: "0"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollReductionPattern"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.forall","tensor.parallel_insert_slice"]
module {
  func.func @f0(%arg0: tensor<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg1: vector<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg2: i32 {regionfuzz.value = 9 : i32}) -> tensor<4xi32> {
    %0 = scf.forall (%arg3) in (4) shared_outs(%arg4 = %arg0) -> (tensor<4xi32>) {
      %1 = vector.reduction <add>, %arg1, %arg2 : vector<4xi32> into i32
      %from_elements = tensor.from_elements %1 : tensor<1xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %from_elements into %arg4[%arg3] [1] [1] : tensor<1xi32> into tensor<4xi32>
      }
    }
    return %0 : tensor<4xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
