// regionfuzz-fault: version=1
// fault: Making an `expand_shape` more static crashes where a group has several dynamic sizes.

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1305750008
// id: "c84019af314a"
// kind: "crash"
// property: "survives"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false})"
// blame: "ConvertToStaticExpandShape"
// function: "ConvertToStaticExpandShape"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ConvertToStaticExpandShape"
// signature.symptom: "Segmentation fault"
// signature.context: ["tensor.collapse_shape","tensor.expand_shape","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f1(%arg0: index, %arg1: index, %arg2: tensor<?x2x2xf32>, %arg3: index) -> tensor<?x?x?x?xf32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0_0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg2[%c0, 0, %c0_0] [%c1, %c2, %arg1] [2, 1, 1] : tensor<?x2x2xf32> to tensor<?x?x?xf32>
    %c1_1 = arith.constant 1 : index
    %expanded = tensor.expand_shape %extracted_slice [[0, 1], [2], [3, 4]] output_shape [%arg3, %c1_1, %arg0, 2, %arg3] : tensor<?x?x?xf32> into tensor<?x?x?x2x?xf32>
    %collapsed = tensor.collapse_shape %expanded [[0], [1], [2], [3, 4]] : tensor<?x?x?x2x?xf32> into tensor<?x?x?x?xf32>
    return %collapsed : tensor<?x?x?x?xf32>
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
