// regionfuzz-fault: version=1
// fault: A constant without elements becomes a `tosa.const`, which may not be empty.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/tosa-arith-const-to-tosa-const seed=3373840332
// id: "d839f8cfb50f"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/tosa-arith-const-to-tosa-const"
// pass: "tosa-arith-const-to-tosa-const"
// pipeline: "builtin.module(func.func(tosa-arith-const-to-tosa-const))"
// blame: "ArithConstantToTosaConst"
// function: "ArithConstantToTosaConst"
// source: "TosaArithConstantToConst.cpp (MLIRTosaTransforms)"
// ops: 3
// unusual: "it has a size of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ArithConstantToTosaConst"
// signature.symptom: "result #_ must be tosa-conformant tensor of number values, but got _"
// signature.exact: true
module {
  func.func @f0() -> tensor<2x0xf64> {
    %cst = arith.constant dense<> : tensor<2x0xf64>
    return %cst : tensor<2x0xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-arith-const-to-tosa-const))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
