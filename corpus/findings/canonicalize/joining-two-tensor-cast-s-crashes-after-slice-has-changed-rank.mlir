// regionfuzz-fault: version=1
// fault: Joining two `tensor.cast`s crashes after a slice has changed rank.

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1351930
// id: "2a76b09bcfd4"
// kind: "crash"
// property: "survives"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "ChainedTensorCast"
// function: "ChainedTensorCast"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ChainedTensorCast"
// signature.symptom: "Segmentation fault"
// signature.context: ["tensor.extract_slice","tensor.insert_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x2x1xi32>, %arg1: index) -> tensor<?x2x1xi32> {
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg0[%arg1, %arg1, 0] [%c1, 2, 1] [1, 1, 1] : tensor<?x2x1xi32> to tensor<?x2xi32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %arg0[%arg1, %arg1, 0] [%c1, 2, 1] [1, 1, 1] : tensor<?x2xi32> into tensor<?x2x1xi32>
    return %inserted_slice : tensor<?x2x1xi32>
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
