// regionfuzz-fault: version=1
// fault: A reduction by `xori` is made, which `affine.parallel` refuses.

// -----
// regionfuzz: version=1 subject=mlir/affine-parallelize seed=4050221863
// id: "056c25881bdc"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-parallelize"
// pass: "affine-parallelize"
// pipeline: "builtin.module(func.func(affine-parallelize{parallel-reductions=true}))"
// function: "mlir::affine::affineParallelize"
// source: "Utils.cpp (MLIRAffineUtils)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-parallelize"
// signature.symptom: "result type cannot match reduction attribute"
// signature.context: ["affine.for","arith.xori","option parallel-reductions=true"]
// signature.exact: true
module {
  func.func @f2(%arg0: i32, %arg1: i32) -> i32 {
    %0 = affine.for %arg2 = 1 to 2 iter_args(%arg3 = %arg0) -> (i32) {
      %1 = arith.xori %arg3, %arg1 : i32
      affine.yield %1 : i32
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize{parallel-reductions=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
