// regionfuzz-fault: version=1
// fault: The source of a strided `insert_slice` that is out of bounds is cast to a size that does not verify.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1600954082
// id: "7c340f4a314d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "InsertSliceOpSourceCastInserter<mlir::tensor::InsertSliceOp>"
// function: "InsertSliceOpSourceCastInserter<mlir::tensor::InsertSliceOp>"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "InsertSliceOpSourceCastInserter"
// signature.symptom: "expected type to be _ or a rank-reduced version. _ "
// signature.context: ["tensor.insert_slice"]
// signature.exact: true
module {
  func.func @f1(%arg0: tensor<2xindex>, %arg1: tensor<?xindex>) -> tensor<2xindex> {
    %c2 = arith.constant 2 : index
    %inserted_slice = tensor.insert_slice %arg1 into %arg0[0] [%c2] [2] : tensor<?xindex> into tensor<2xindex>
    return %inserted_slice : tensor<2xindex>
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
