// regionfuzz-fault: version=1
// fault: The lowering of a `tosa.negate` whose zero point is no constant crashes.

// -----
// regionfuzz: version=1 subject=mlir/tosa-to-linalg seed=3474686718
// id: "e4b9f9466071"
// kind: "crash"
// property: "survives"
// subject: "mlir/tosa-to-linalg"
// pass: "tosa-to-linalg"
// pipeline: "builtin.module(func.func(tosa-to-linalg))"
// blame: "PointwiseConverter<mlir::tosa::NegateOp>"
// function: "PointwiseConverter<mlir::tosa::NegateOp>"
// source: "TosaToLinalg.cpp (MLIRTosaToLinalg)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PointwiseConverter: mlir::ConversionPattern::dispatchTo1To1"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::ConversionPattern::matchAndRewrite"
// signature.context: ["tosa.const","tosa.negate"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1xi32>) -> tensor<1xi32> {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = tosa.negate %0, %arg0, %0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    return %1 : tensor<1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/tosa-to-linalg seed=1960810291
// id: "faaa9902282c"
// kind: "crash"
// property: "references"
// subject: "mlir/tosa-to-linalg"
// pass: "tosa-to-linalg-named,tosa-to-linalg"
// pipeline: "builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg))"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "tosa-to-linalg-named,tosa-to-linalg"
// signature.symptom: "an erased value is still in use"
// signature.context: ["tosa.const","tosa.negate","tosa.reduce_product"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>) -> tensor<1xi32> {
    %cst = arith.constant dense<0> : tensor<1xi32>
    %0 = tosa.reduce_product %cst {axis = 0 : i32} : (tensor<1xi32>) -> tensor<1xi32>
    %1 = tosa.reduce_product %arg0 {axis = 0 : i32} : (tensor<1xi32>) -> tensor<1xi32>
    %2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %3 = tosa.negate %arg1, %2, %2 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    %4 = tosa.negate %3, %2, %1 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    return %4 : tensor<1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/tosa-to-linalg seed=2900445752
// id: "9f7c80da419b"
// kind: "crash"
// property: "references"
// subject: "mlir/tosa-to-linalg"
// pass: "tosa-to-linalg"
// pipeline: "builtin.module(func.func(tosa-to-linalg))"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "tosa-to-linalg"
// signature.symptom: "an erased value is still in use"
// signature.context: ["tosa.abs","tosa.const","tosa.negate"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>) -> (tensor<1xi32>, tensor<1xi32>) {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = tosa.abs %arg0 : (tensor<1xi32>) -> tensor<1xi32>
    %2 = tosa.negate %1, %0, %0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    %3 = tosa.negate %1, %arg1, %0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    return %2, %3 : tensor<1xi32>, tensor<1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
