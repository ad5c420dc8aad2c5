// regionfuzz-fault: version=1
// fault: The private buffer of a fused producer is too small for its consumer.
// upstream: 212039 212080

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=4078583509
// id: "3488aa6eed8e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::replaceAllMemRefUsesWith"
// source: "Utils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %alloc[%arg2, %arg3] : memref<4x4xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = affine.load %alloc[%arg2 - symbol(%arg0), %arg3] : memref<1x2xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["a write and a later loop's read of one buffer","affine.for","affine.load","affine.store","memref.alloc"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}, %arg1: i32 {regionfuzz.value = 0 : i32}) {
    %alloc = memref.alloc() : memref<4x4xi32>
    affine.for %arg2 = 0 to 2 {
      affine.store %arg1, %alloc[%arg0, %arg2] : memref<4x4xi32>
    }
    affine.for %arg2 = 0 to 3 {
      affine.for %arg3 = 0 to 4 {
        %0 = affine.load %alloc[%arg2, %arg3] : memref<4x4xi32>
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

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=1260087157
// id: "55b4e41e6d0f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion{compute-tolerance=10})"
// function: "mlir::affine::replaceAllMemRefUsesWith"
// source: "Utils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg2] : memref<8xi32>`"
// firstDifference.expected: "0"
// firstDifference.after: "`%2 = affine.load %alloc[%arg3 - 1] : memref<7xi32>`"
// firstDifference.actual: "poison"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a write and a later loop's read of one buffer","affine.for","affine.load"]
// signature.conditions: ["a divided subscript","a scaled subscript"]
module {
  func.func @f0(%arg0: memref<8xi32> {regionfuzz.value = dense<0> : tensor<8xi32>}, %arg1: memref<8xi32> {regionfuzz.value = dense<0> : tensor<8xi32>}) {
    affine.for %arg2 = 0 to 8 {
      %0 = affine.load %arg0[%arg2] : memref<8xi32>
      affine.store %0, %arg0[%arg2] : memref<8xi32>
    }
    affine.for %arg2 = 0 to 8 {
      %0 = affine.load %arg0[(%arg2 * 6 - 3) mod 8] : memref<8xi32>
      affine.store %0, %arg1[%arg2] : memref<8xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion{compute-tolerance=10})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
