// regionfuzz-fault: version=1
// fault: Folding a cast into a masked `transfer_write` leaves a second op in the mask region.

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=4182108689
// id: "3802cef68167"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "FoldTensorCastProducerOp"
// function: "FoldTensorCastProducerOp"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastProducerOp"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["tensor.cast","vector.mask","vector.transfer_write"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xi8>, %arg1: vector<2x2xi1>, %arg2: vector<2x2xi8>) -> tensor<2x?xi8> {
    %cast = tensor.cast %arg0 : tensor<2x2xi8> to tensor<2x?xi8>
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %0 = vector.mask %arg1 { vector.transfer_write %arg2, %cast[%c0, %c0_0] {in_bounds = [true, false]} : vector<2x2xi8>, tensor<2x?xi8> } : vector<2x2xi1> -> tensor<2x?xi8>
    return %0 : tensor<2x?xi8>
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=1106020375
// id: "a64649e11b4b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "FoldTensorCastProducerOp"
// function: "FoldTensorCastProducerOp"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastProducerOp"
// signature.symptom: "expects a MaskableOpInterface within the mask region"
// signature.context: ["tensor.empty","vector.mask","vector.transfer_read","vector.transfer_write"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: tensor<1x1xi32>, %arg2: vector<1x1xi1>) -> tensor<?x?xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg1[%c0, %c0], %arg0, %arg2 {in_bounds = [false, true]} : tensor<1x1xi32>, vector<1x1xi32>
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %1 = tensor.empty(%c1, %c1_0) : tensor<?x?xi32>
    %cst = arith.constant dense<false> : vector<1x1xi1>
    %2 = vector.mask %cst { vector.transfer_write %0, %1[%c0, %c0] {in_bounds = [true, true]} : vector<1x1xi32>, tensor<?x?xi32> } : vector<1x1xi1> -> tensor<?x?xi32>
    return %2 : tensor<?x?xi32>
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
