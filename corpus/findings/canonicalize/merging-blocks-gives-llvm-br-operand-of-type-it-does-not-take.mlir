// regionfuzz-fault: version=1
// fault: Merging blocks gives `llvm.br` an operand of a type that it does not take.

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1439372601
// id: "bf59ab2749c0"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{region-simplify=aggressive})"
// blame: "region simplification"
// function: "mlir::simplifyRegions"
// source: "RegionUtils.cpp (MLIRTransformUtils)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "region simplification"
// signature.symptom: "operand #_ must be variadic of LLVM dialect-compatible type, but got _"
// signature.context: ["a branch"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1, %arg1: tensor<2xi32>) -> tensor<2xi32> {
    %cst = arith.constant dense<0> : tensor<2xi32>
    llvm.br ^bb1
  ^bb1:  // pred: ^bb0
    cf.br ^bb2(%cst : tensor<2xi32>)
  ^bb2(%0: tensor<2xi32>):  // 2 preds: ^bb1, ^bb3
    llvm.cond_br %arg0, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    cf.br ^bb2(%arg1 : tensor<2xi32>)
  ^bb4:  // pred: ^bb2
    return %0 : tensor<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{region-simplify=aggressive})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
