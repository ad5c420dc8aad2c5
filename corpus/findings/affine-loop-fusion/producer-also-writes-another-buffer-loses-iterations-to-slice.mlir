// regionfuzz-fault: version=1
// fault: A producer that also writes another buffer loses iterations to the slice of its consumer.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=2272300798
// id: "04c375bcb45f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`memref.store %arg1, %arg0[%c3, %arg2] : memref<4x4xi32>`"
// firstDifference.expected: "1 in element 12"
// firstDifference.after: "`memref.store %arg1, %arg0[%c3, %arg2] : memref<4x4xi32>`"
// firstDifference.actual: "0 in element 12"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a write and a later loop's read of one buffer","affine.for","affine.load","affine.store","memref.alloca"]
module {
  func.func @f1(%arg0: memref<4x4xi32> {regionfuzz.value = dense<0> : tensor<4x4xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}) {
    %alloca = memref.alloca() : memref<4x4xi32>
    affine.for %arg2 = 0 to 4 {
      affine.for %arg3 = 0 to 4 {
        affine.store %arg1, %alloca[%arg2, %arg3] : memref<4x4xi32>
        %c3 = arith.constant 3 : index
        memref.store %arg1, %arg0[%c3, %arg2] : memref<4x4xi32>
      }
    }
    affine.for %arg2 = 1 to 4 {
      affine.for %arg3 = 0 to 4 {
        %0 = affine.load %alloca[%arg2, %arg3] : memref<4x4xi32>
      }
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
