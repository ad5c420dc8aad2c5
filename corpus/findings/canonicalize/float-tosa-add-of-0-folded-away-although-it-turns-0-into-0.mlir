// regionfuzz-fault: version=1
// fault: A float `tosa.add` of +0 is folded away, although it turns -0 into +0.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=576994390
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "b4f772a28c53"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "fold of 'tensor.extract_slice'"
// function: "mlir::tensor::ExtractSliceOp::fold"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'tensor.extract_slice'"
// signature.symptom: "after lowering, the result computes something else"
// signature.context: ["tensor.extract_slice","tosa.add"]
// signature.conditions: ["a floating-point zero"]
module {
  func.func @f0(%arg0: tensor<2xf32> {regionfuzz.value = dense<[-0.000000e+00, -2.500000e-01]> : tensor<2xf32>}) -> tensor<2xf32> {
    %cst = arith.constant dense<0.000000e+00> : tensor<4xf32>
    %extracted_slice = tensor.extract_slice %cst[1] [2] [2] : tensor<4xf32> to tensor<2xf32>
    %0 = tosa.add %arg0, %extracted_slice : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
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
