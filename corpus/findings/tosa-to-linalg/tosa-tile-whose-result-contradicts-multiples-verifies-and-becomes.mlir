// regionfuzz-fault: version=1
// fault: A `tosa.tile` whose result contradicts its multiples verifies, and becomes a reshape that does not.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/tosa-to-linalg seed=635325933
// id: "cf13686b3cc8"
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
// signature.symptom: "cannot reshape _ elements into _"
// signature.context: ["tosa.const_shape","tosa.tile"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xi32>) -> tensor<2xi32> {
    %0 = tosa.const_shape  {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
    %1 = tosa.tile %arg0, %0 : (tensor<2xi32>, !tosa.shape<1>) -> tensor<2xi32>
    return %1 : tensor<2xi32>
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
