// regionfuzz-fault: version=1
// fault: An unpack that moves below a pad gets a destination without its dynamic sizes.

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=1866567210
// id: "c9083b97bc95"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownUnPackThroughPadOp"
// function: "PushDownUnPackThroughPadOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownUnPackThroughPadOp"
// signature.symptom: "incorrect number of dynamic sizes"
// signature.context: ["linalg.unpack","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x1x2x2xi8>, %arg1: tensor<3x?x?x2x1xi8>) -> tensor<?x3x2x2xi8> {
    %c10_i8 = arith.constant 10 : i8
    %unpack = linalg.unpack %arg1 inner_dims_pos = [2] inner_tiles = [1] into %arg0 : tensor<3x?x?x2x1xi8> -> tensor<?x1x2x2xi8>
    %padded = tensor.pad %unpack nofold low[1, 0, 0, 0] high[1, 2, 0, 0] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: index):
      tensor.yield %c10_i8 : i8
    } : tensor<?x1x2x2xi8> to tensor<?x3x2x2xi8>
    return %padded : tensor<?x3x2x2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
