// regionfuzz-fault: version=1
// fault: A slice out of bounds, which TOSA accepts, becomes one that does not verify.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/tosa-to-tensor seed=2210190586
// id: "c3a366367f3e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/tosa-to-tensor"
// pass: "tosa-to-tensor"
// pipeline: "builtin.module(tosa-to-tensor)"
// function: "TosaToTensor::runOnOperation"
// source: "TosaToTensorPass.cpp (MLIRTosaToTensor)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "tosa-to-tensor"
// signature.symptom: "offset _ is out-of-bounds: _ >= _"
// signature.context: ["tosa.const_shape","tosa.slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xi32>) -> tensor<1x4xi32> {
    %0 = tosa.const_shape  {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.const_shape  {values = dense<[1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.slice %arg0, %0, %1 : (tensor<2x2xi32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4xi32>
    return %2 : tensor<1x4xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(tosa-to-tensor)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
