// regionfuzz-fault: version=1
// fault: An `xori` of a dynamic tensor with itself folds to a constant without a static shape.

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=1280352978
// id: "70479180431b"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// blame: "fold of 'arith.xori'"
// function: "mlir::arith::XOrIOp::fold"
// source: "ArithOps.cpp (MLIRArithDialect)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'arith.xori'"
// signature.symptom: "generic form does not parse back: elements literal type must have static shape"
// signature.context: ["arith.xori"]
// signature.conditions: ["a dynamic size","one value in two places"]
// signature.exact: true
module {
  func.func @f1(%arg0: tensor<2x?x?xi8>) -> tensor<2x?x?xi8> {
    %0 = arith.xori %arg0, %arg0 : tensor<2x?x?xi8>
    return %0 : tensor<2x?x?xi8>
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
