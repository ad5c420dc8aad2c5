// regionfuzz-fault: version=1
// fault: A result that was a valid symbol no longer is.
// upstream: none
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/scf-for-to-while seed=2206530366
// id: "da762f0e3b01"
// aliases: ["52b96ff82b1e"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/scf-for-to-while"
// pass: "scf-for-to-while"
// pipeline: "builtin.module(scf-for-to-while)"
// blame: "ForLoopLoweringPattern"
// function: "ForLoopLoweringPattern::matchAndRewrite"
// source: "ForToWhile.cpp (MLIRSCFTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ForLoopLoweringPattern"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["a nested region","affine.store","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi8>, %arg1: index, %arg2: index, %arg3: i8) {
    %c2 = arith.constant 2 : index
    affine.for %arg4 = %arg2 to 3 step 2 {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c1_0 = arith.constant 1 : index
      %0 = scf.for %arg5 = %c0 to %c1 step %c1_0 iter_args(%arg6 = %c2) -> (index) {
        scf.yield %arg1 : index
      }
      affine.store %arg3, %arg0[symbol(%0)] : memref<2xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-to-while)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
