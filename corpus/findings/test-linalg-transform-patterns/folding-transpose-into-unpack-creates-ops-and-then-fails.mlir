// regionfuzz-fault: version=1
// fault: Folding a transpose into an unpack creates ops, and then fails.

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=2780448919
// id: "070c01b9bcfd"
// kind: "pattern-contract"
// property: "pattern-contract"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-fold-into-pack-and-unpack}))"
// blame: "mlir::linalg::FoldConsumerUnPackWithProducerLinalgTransposeOp"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldConsumerUnPackWithProducerLinalgTransposeOp"
// signature.symptom: "a pattern fails after a change"
// signature.context: ["a structured op","linalg.unpack"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x?x?xi8>, %arg1: tensor<2x?x1x1xi8>, %arg2: tensor<?x1x1x2xi8>) -> tensor<?x?x?xi8> {
    %transposed = linalg.transpose ins(%arg2 : tensor<?x1x1x2xi8>) outs(%arg1 : tensor<2x?x1x1xi8>) permutation = [3, 0, 1, 2]
    %unpack = linalg.unpack %transposed outer_dims_perm = [1, 0, 2] inner_dims_pos = [1] inner_tiles = [1] into %arg0 : tensor<2x?x1x1xi8> -> tensor<?x?x?xi8>
    return %unpack : tensor<?x?x?xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-fold-into-pack-and-unpack}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
