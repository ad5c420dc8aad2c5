// regionfuzz-fault: version=1
// fault: A cast is folded away, after which a slice is statically out of bounds.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=3448006974
// id: "d038a9e51c62"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "FoldTensorCastConsumerOp"
// function: "FoldTensorCastConsumerOp"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastConsumerOp"
// signature.symptom: "slice along dimension _ runs out-of-bounds: _ >= _"
// signature.context: ["a structured op","scf.for","tensor.cast","tensor.extract_slice"]
// signature.exact: true
module {
  func.func private @opaque0()
  func.func @f5(%arg0: index, %arg1: index, %arg2: tensor<?x?xi8>) {
    %c1_i8 = arith.constant 1 : i8
    %c0_i8 = arith.constant 0 : i8
    %c2_i8 = arith.constant 2 : i8
    %cst = arith.constant dense<2> : tensor<2x4xi8>
    %0 = scf.for %arg3 = %c0_i8 to %c2_i8 step %c1_i8 iter_args(%arg4 = %cst) -> (tensor<2x4xi8>)  : i8 {
      func.call @opaque0() : () -> ()
      %cst_0 = arith.constant dense<[[1, 2, 3, 4], [5, 6, 7, 8]]> : tensor<2x4xi8>
      %extracted_slice = tensor.extract_slice %cst_0[0, 0] [%arg1, %arg0] [1, 1] : tensor<2x4xi8> to tensor<?x?xi8>
      %transposed = linalg.transpose ins(%extracted_slice : tensor<?x?xi8>) outs(%arg2 : tensor<?x?xi8>) permutation = [1, 0]
      %cast = tensor.cast %transposed : tensor<?x?xi8> to tensor<2x4xi8>
      %1 = arith.addi %arg4, %cast : tensor<2x4xi8>
      scf.yield %1 : tensor<2x4xi8>
    }
    return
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
