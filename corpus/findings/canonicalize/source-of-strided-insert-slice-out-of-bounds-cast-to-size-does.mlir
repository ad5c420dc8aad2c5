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

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2474356409
// id: "bb18a3d9f616"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "InsertSliceOpSourceCastInserter<mlir::tensor::InsertSliceOp>"
// function: "InsertSliceOpSourceCastInserter<mlir::tensor::InsertSliceOp>"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "InsertSliceOpSourceCastInserter"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
// signature.context: ["a structured op","tensor.cast","tensor.extract_slice","tensor.insert_slice"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<?x?xi32>, %arg2: i32, %arg3: tensor<?x?xi32>, %arg4: tensor<1x2xi32>, %arg5: index) -> (tensor<1x2xi32>, tensor<?x?xi32>) {
    %c2 = arith.constant 2 : index
    %cast = tensor.cast %arg0 : tensor<2x2xi32> to tensor<?x?xi32>
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %c1_2 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg3[%arg5, %arg5] [%c1_2, %c2] [1, 1] : tensor<?x?xi32> to tensor<?x?xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<?x?xi32>) outs(%cast : tensor<?x?xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %arg2 : i32
    } -> tensor<?x?xi32>
    %inserted_slice = tensor.insert_slice %arg1 into %arg4[%arg5, %c2] [%c1_0, %c1_1] [%c1, %c2] : tensor<?x?xi32> into tensor<1x2xi32>
    return %inserted_slice, %0 : tensor<1x2xi32>, tensor<?x?xi32>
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
