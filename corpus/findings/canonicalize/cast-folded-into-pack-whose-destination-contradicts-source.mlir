// regionfuzz-fault: version=1
// fault: A cast is folded into a pack whose destination contradicts its source.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2654257754
// id: "d83523dfcd3b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "mlir::linalg::FoldTensorCastPackOp"
// function: "mlir::linalg::FoldTensorCastPackOp"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldTensorCastPackOp"
// signature.symptom: "expected _ for the packed domain value, got _"
// signature.context: ["linalg.pack","tensor.empty"]
// signature.conditions: ["an op that can trap"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x2xi16>, %arg1: index) -> tensor<?x2x2x?xi16> {
    %c1 = arith.constant 1 : index
    %0 = tensor.empty(%c1, %c1) : tensor<?x2x2x?xi16>
    %pack = linalg.pack %arg0 inner_dims_pos = [2] inner_tiles = [%arg1] into %0 : tensor<2x2x2xi16> -> tensor<?x2x2x?xi16>
    return %pack : tensor<?x2x2x?xi16>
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=258956697
// id: "a724bfc848e9"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "mlir::linalg::FoldTensorCastUnPackOp"
// function: "mlir::linalg::FoldTensorCastUnPackOp"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldTensorCastUnPackOp"
// signature.symptom: "expected _ for the packed domain value, got _"
// signature.context: ["linalg.unpack","tensor.empty"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x1x1xf32>) -> tensor<?x1xf32> {
    %c0 = arith.constant 0 : index
    %0 = tensor.empty(%c0) : tensor<?x1xf32>
    %unpack = linalg.unpack %arg0 inner_dims_pos = [1] inner_tiles = [1] into %0 : tensor<1x1x1xf32> -> tensor<?x1xf32>
    return %unpack : tensor<?x1xf32>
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=3382666372
// id: "a8b8bcf52d69"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false})"
// blame: "mlir::linalg::FoldTensorCastPackOp"
// function: "mlir::linalg::FoldTensorCastPackOp"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldTensorCastPackOp"
// signature.symptom: "invalid tile factor or output size provided. Only full tiles are supported when padding_value is not set"
// signature.context: ["linalg.pack","tensor.cast","tensor.empty"]
// signature.conditions: ["an op that can trap"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: tensor<?x1xi32>) -> tensor<?x?x?x2xi32> {
    %c3 = arith.constant 3 : index
    %0 = tensor.empty(%arg0, %arg1, %c3, %arg2) : tensor<?x?x?x?xi32>
    %cast = tensor.cast %0 : tensor<?x?x?x?xi32> to tensor<?x?x?x2xi32>
    %pack = linalg.pack %arg4 inner_dims_pos = [1, 0] inner_tiles = [%arg3, 2] into %cast : tensor<?x1xi32> -> tensor<?x?x?x2xi32>
    return %pack : tensor<?x?x?x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
