// regionfuzz-fault: version=1
// fault: A cast is folded into a pad whose static result then contradicts its source.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2200251496
// id: "2c1f720457e2"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "FoldSourceTensorCast"
// function: "FoldSourceTensorCast"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldSourceTensorCast"
// signature.symptom: "specified type _ does not match the inferred type _"
// signature.context: ["tensor.cast","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<5x2xi8>) -> tensor<6x5xi8> {
    %c-4_i8 = arith.constant -4 : i8
    %cast = tensor.cast %arg0 : tensor<5x2xi8> to tensor<5x?xi8>
    %padded = tensor.pad %cast low[0, 1] high[1, 1] {
    ^bb0(%arg1: index, %arg2: index):
      tensor.yield %c-4_i8 : i8
    } : tensor<5x?xi8> to tensor<6x5xi8>
    return %padded : tensor<6x5xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
