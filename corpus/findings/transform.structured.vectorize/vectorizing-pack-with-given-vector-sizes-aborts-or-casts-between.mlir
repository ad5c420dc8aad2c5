// regionfuzz-fault: version=1
// fault: Vectorizing a pack with given vector sizes aborts, or casts between different sizes.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1718444658
// id: "4480554f4895"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.vectorize: mlir::linalg::vectorize"
// function: "mlir::linalg::vectorize"
// source: "Vectorization.cpp (MLIRLinalgTransforms)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.vectorize"
// signature.code: "mlir::linalg::vectorize"
// signature.symptom: "Aborted"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["linalg.pack"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x?x2xi32>, %arg1: tensor<?x1x?x2x1xi32>) -> tensor<?x1x?x2x1xi32> {
    %pack = linalg.pack %arg0 inner_dims_pos = [2, 0] inner_tiles = [2, 1] into %arg1 {regionfuzz.target} : tensor<1x?x2xi32> -> tensor<?x1x?x2x1xi32>
    return %pack : tensor<?x1x?x2x1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [0, 0, 0] : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4055077343
// id: "f01d8225b0b2"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.vectorize"
// function: "mlir::vector::createReadOrMaskedRead"
// source: "VectorUtils.cpp (MLIRVectorUtils)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.vectorize"
// signature.symptom: "has different number of elements at source _ and result _"
// signature.context: ["linalg.pack"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1xi8>, %arg1: tensor<?x1xi8>) -> tensor<?x1xi8> {
    %pack = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [1] into %arg1 {regionfuzz.target} : tensor<1xi8> -> tensor<?x1xi8>
    return %pack : tensor<?x1xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [1] : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3297091189
// id: "5de76f561273"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.vectorize"
// function: "mlir::vector::createReadOrMaskedRead"
// source: "VectorUtils.cpp (MLIRVectorUtils)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.vectorize"
// signature.symptom: "transposition length mismatch: _"
// signature.context: ["linalg.pack"]
// signature.conditions: ["an op that can trap"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x?x?xi32>, %arg1: tensor<?x?xi32>) {
    %c1 = arith.constant 1 : index
    %pack = linalg.pack %arg1 inner_dims_pos = [0] inner_tiles = [%c1] into %arg0 {regionfuzz.target} : tensor<?x?xi32> -> tensor<?x?x?xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [0, 0] : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2056790851
// id: "5bf52cabb5c3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.vectorize"
// function: "createWriteOrMaskedWrite"
// source: "Vectorization.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%pack = linalg.pack %arg0 outer_dims_perm = [0, 2, 1] inner_dims_pos = [0, 1] inner_tiles = [1, 1] into %arg1 {regionfuzz.target} : tensor<1x2x1xi32> -> tensor<`"
// firstDifference.expected: "0 in element 1"
// firstDifference.after: "`%6 = vector.mask %5 { vector.transfer_write %4, %arg1[%c0_1, %c0_1, %c0_1, %c0_1, %c0_1] {in_bounds = [true, true, true, true, true]} : vector<1x1x2x1x2xi32>, t`"
// firstDifference.actual: "poison in element 1"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.vectorize"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.pack"]
module {
  func.func @f0(%arg0: tensor<1x2x1xi32> {regionfuzz.value = dense<0> : tensor<1x2x1xi32>}, %arg1: tensor<1x1x2x1x1xi32> {regionfuzz.value = dense<0> : tensor<1x1x2x1x1xi32>}) -> tensor<1x1x2x1x1xi32> {
    %pack = linalg.pack %arg0 outer_dims_perm = [0, 2, 1] inner_dims_pos = [0, 1] inner_tiles = [1, 1] into %arg1 {regionfuzz.target} : tensor<1x2x1xi32> -> tensor<1x1x2x1x1xi32>
    return %pack : tensor<1x1x2x1x1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [1, 1, 2, 1, 2] : !transform.any_op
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
