// regionfuzz-fault: version=1
// fault: The shift of a `tosa.mul` that is no constant is broadcast as if it had the rank of the factors, which reads outside its shape.

// -----
// regionfuzz: version=1 subject=mlir/tosa-to-linalg seed=2214886099
// id: "b1db88fa5c07"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/tosa-to-linalg"
// pass: "tosa-to-linalg"
// pipeline: "builtin.module(func.func(tosa-to-linalg))"
// function: "TosaToLinalg::runOnOperation"
// source: "TosaToLinalgPass.cpp (MLIRTosaToLinalg)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "tosa-to-linalg"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
// signature.context: ["tosa.mul"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1xi8>, %arg1: tensor<2x1xi32>) -> tensor<2x1xi32> {
    %cst = arith.constant dense<3> : tensor<2x1xi32>
    %0 = tosa.mul %cst, %arg1, %arg0 : (tensor<2x1xi32>, tensor<2x1xi32>, tensor<1xi8>) -> tensor<2x1xi32>
    return %0 : tensor<2x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
