// regionfuzz-fault: version=1
// fault: The fold of a `tosa.slice` with a negative start reads outside its constant.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1756960066
// id: "959b61dd1539"
// kind: "crash"
// property: "survives"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "mlir::tosa::SliceOp::fold"
// function: "mlir::tosa::SliceOp::fold"
// source: "TosaCanonicalizations.cpp (MLIRTosaDialect)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::tosa::SliceOp::fold"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::tosa::SliceOp::fold"
// signature.context: ["tosa.const","tosa.const_shape","tosa.slice"]
// signature.conditions: ["a negative number"]
// signature.exact: true
module {
  func.func @f0() -> tensor<1x1xf32> {
    %0 = "tosa.const"() <{values = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}> : () -> tensor<2x2xf32>
    %1 = tosa.const_shape  {values = dense<[-1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %3 = tosa.slice %0, %1, %2 : (tensor<2x2xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1xf32>
    return %3 : tensor<1x1xf32>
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
