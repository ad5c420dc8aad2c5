// regionfuzz-fault: version=1
// fault: A reduction of `index` values is made, which `affine.parallel` refuses.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/affine-parallelize seed=839509662
// id: "3818098f3652"
// aliases: ["166542cd29ad"]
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
// signature.context: ["affine.for","option parallel-reductions=true"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index) {
    %0 = affine.for %arg3 = 0 to %arg2 iter_args(%arg4 = %arg1) -> (index) {
      %1 = arith.addi %arg4, %arg0 : index
      affine.yield %1 : index
    }
    return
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
