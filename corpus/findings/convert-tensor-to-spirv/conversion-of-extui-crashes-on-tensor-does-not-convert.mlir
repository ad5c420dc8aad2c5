// regionfuzz-fault: version=1
// fault: The conversion of `extui` crashes on a tensor that does not convert.

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=844555358
// id: "ac3b038143f4"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-tensor-to-spirv"
// pass: "convert-tensor-to-spirv"
// pipeline: "builtin.module(convert-tensor-to-spirv)"
// blame: "ExtUIPattern"
// function: "ExtUIPattern"
// source: "ArithToSPIRV.cpp (MLIRArithToSPIRV)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ExtUIPattern: mlir::ConversionPattern::dispatchTo1To1"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::ConversionPattern::matchAndRewrite"
// signature.context: ["arith.extui"]
// signature.exact: true
module {
  func.func @f1(%arg0: tensor<2x2xi8>) -> tensor<2x2xi32> {
    %0 = arith.extui %arg0 : tensor<2x2xi8> to tensor<2x2xi32>
    return %0 : tensor<2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=1976895774
// id: "ceec6081fd1d"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-tensor-to-spirv"
// pass: "convert-tensor-to-spirv"
// pipeline: "builtin.module(convert-tensor-to-spirv)"
// blame: "ExtSIPattern"
// function: "ExtSIPattern"
// source: "ArithToSPIRV.cpp (MLIRArithToSPIRV)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ExtSIPattern: mlir::ConversionPattern::dispatchTo1To1"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::ConversionPattern::matchAndRewrite"
// signature.context: ["arith.extsi"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xi8>) -> tensor<2xi32> {
    %0 = arith.extsi %arg0 : tensor<2xi8> to tensor<2xi32>
    return %0 : tensor<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=1924954851
// id: "2629d49d1d0b"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-tensor-to-spirv"
// pass: "convert-tensor-to-spirv"
// pipeline: "builtin.module(convert-tensor-to-spirv)"
// blame: "TruncIPattern"
// function: "TruncIPattern"
// source: "ArithToSPIRV.cpp (MLIRArithToSPIRV)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "TruncIPattern: mlir::ConversionPattern::dispatchTo1To1"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::ConversionPattern::matchAndRewrite"
// signature.context: ["arith.trunci"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x2xi16>) -> tensor<2x2x2xi8> {
    %0 = arith.trunci %arg0 : tensor<2x2x2xi16> to tensor<2x2x2xi8>
    return %0 : tensor<2x2x2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
