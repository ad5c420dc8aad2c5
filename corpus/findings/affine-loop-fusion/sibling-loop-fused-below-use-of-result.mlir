// regionfuzz-fault: version=1
// fault: A sibling loop is fused below a use of its result.

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=1004880778
// id: "d97de5927d2b"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "GreedyFusion::fuseSiblingNodes"
// source: "LoopFusion.cpp (MLIRAffineTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["a read and a later loop's read of one buffer","affine.for","affine.load"]
// signature.exact: true
module {
  func.func @f1(%arg0: memref<2x2xi32>, %arg1: i32, %arg2: index, %arg3: i32, %arg4: memref<2x2xi32, strided<[4, 2], offset: ?>>, %arg5: index) {
    %0 = affine.for %arg6 = 0 to 4 iter_args(%arg7 = %arg1) -> (i32) {
      %1 = affine.load %arg0[%arg6, %arg5] : memref<2x2xi32>
      affine.yield %arg3 : i32
    }
    affine.store %0, %arg4[0, 1] : memref<2x2xi32, strided<[4, 2], offset: ?>>
    affine.for %arg6 = 0 to 4 {
      %1 = affine.load %arg0[%arg6, %arg2] : memref<2x2xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
