// regionfuzz-fault: version=1
// fault: An `affine.for` that carries a tensor crashes the pass.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-subset-hoisting seed=2777047394
// id: "d7d8eb00403c"
// aliases: ["382b753ef9eb"]
// kind: "crash"
// property: "survives"
// subject: "mlir/loop-invariant-subset-hoisting"
// pass: "loop-invariant-subset-hoisting"
// pipeline: "builtin.module(loop-invariant-subset-hoisting)"
// blame: "mlir::hoistLoopInvariantSubsets"
// function: "mlir::hoistLoopInvariantSubsets"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "loop-invariant-subset-hoisting"
// signature.code: "mlir::hoistLoopInvariantSubsets"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::hoistLoopInvariantSubsets"
// signature.context: ["affine.for","tensor.extract_slice","tensor.insert_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1xi32>, %arg1: tensor<2xi32>) {
    %0 = affine.for %arg2 = 0 to 4 iter_args(%arg3 = %arg1) -> (tensor<2xi32>) {
      %extracted_slice = tensor.extract_slice %arg3[0] [1] [1] : tensor<2xi32> to tensor<1xi32>
      %inserted_slice = tensor.insert_slice %arg0 into %arg3[0] [1] [1] : tensor<1xi32> into tensor<2xi32>
      affine.yield %inserted_slice : tensor<2xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-subset-hoisting)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
