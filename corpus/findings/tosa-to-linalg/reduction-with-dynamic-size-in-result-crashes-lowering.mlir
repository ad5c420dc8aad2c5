// regionfuzz-fault: version=1
// fault: A reduction with a dynamic size in its result crashes the lowering.

// -----
// regionfuzz: version=1 subject=mlir/tosa-to-linalg seed=2166256964
// id: "20d7251d816c"
// kind: "crash"
// property: "survives"
// subject: "mlir/tosa-to-linalg"
// pass: "tosa-to-linalg-named,tosa-to-linalg"
// pipeline: "builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg))"
// blame: "ReduceConverter<mlir::tosa::ReduceProductOp>"
// function: "ReduceConverter<mlir::tosa::ReduceProductOp>"
// source: "TosaToLinalg.cpp (MLIRTosaToLinalg)"
// ops: 6
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ReduceConverter"
// signature.symptom: "Segmentation fault"
// signature.context: ["tosa.const_shape","tosa.reduce_product","tosa.slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x2x4xi32>, %arg1: tensor<2x4x2x2xi32>) -> tensor<?x4x2x2xi32> {
    %0 = tosa.const_shape  {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
    %1 = tosa.const_shape  {values = dense<[2, 2, 2, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %2 = tosa.slice %arg0, %0, %1 : (tensor<2x2x2x4xi32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<2x2x2x4xi32>
    %3 = tosa.reduce_product %arg1 {axis = 0 : i32} : (tensor<2x4x2x2xi32>) -> tensor<?x4x2x2xi32>
    return %3 : tensor<?x4x2x2xi32>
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
