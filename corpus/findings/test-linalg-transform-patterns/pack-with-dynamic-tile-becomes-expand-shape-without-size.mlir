// regionfuzz-fault: version=1
// fault: A pack with a dynamic tile becomes an `expand_shape` without that size.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=2063235205
// id: "4837e8497866"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-simplify-pack-unpack-patterns}))"
// blame: "mlir::linalg::SimplifyPackToExpandShape"
// function: "mlir::linalg::SimplifyPackToExpandShape::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::SimplifyPackToExpandShape"
// signature.symptom: "expected number of static shape dims to be equal to the output rank _ but found _ inputs instead"
// signature.context: ["linalg.pack"]
// signature.conditions: ["an op that can trap"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x?xf32>, %arg1: tensor<?xf32>, %arg2: index) -> tensor<?x?xf32> {
    %pack = linalg.pack %arg1 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [%arg2] into %arg0 : tensor<?xf32> -> tensor<?x?xf32>
    return %pack : tensor<?x?xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-simplify-pack-unpack-patterns}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=3356075742
// id: "b076cedf6918"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-simplify-pack-unpack-patterns}))"
// blame: "mlir::linalg::SimplifyPackToExpandShape"
// function: "mlir::linalg::SimplifyPackToExpandShape::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::SimplifyPackToExpandShape"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.pack"]
// signature.conditions: ["an op that can trap"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 1 : index}, %arg1: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<2x12xi32>}, %arg2: tensor<2x?x?xi32> {regionfuzz.value = dense<0> : tensor<2x12x1xi32>}) -> tensor<2x?x?xi32> {
    %pack = linalg.pack %arg1 outer_dims_perm = [0, 1] inner_dims_pos = [1] inner_tiles = [%arg0] into %arg2 : tensor<?x?xi32> -> tensor<2x?x?xi32>
    return %pack : tensor<2x?x?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-simplify-pack-unpack-patterns}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
