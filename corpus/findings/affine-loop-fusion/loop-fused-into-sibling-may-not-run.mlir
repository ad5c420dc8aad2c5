// regionfuzz-fault: version=1
// fault: A loop is fused into a sibling that may not run.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=203475028
// id: "4a5a4438066e"
// aliases: ["4a210bd41106"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion{maximal=true})"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg2, %arg1[%arg4] : memref<8xindex>`"
// firstDifference.expected: "-2 in element 0"
// firstDifference.after: "no op"
// firstDifference.actual: "0 in element 0"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a read and a later loop's read of one buffer","affine.for","affine.load","option maximal=true"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f0(%arg0: memref<8xindex> {regionfuzz.value = dense<0> : tensor<8xindex>}, %arg1: memref<8xindex> {regionfuzz.value = dense<0> : tensor<8xindex>}, %arg2: index {regionfuzz.value = -2 : index}, %arg3: index {regionfuzz.value = -2 : index}) {
    affine.for %arg4 = 0 to 8 {
      %0 = affine.load %arg0[5] : memref<8xindex>
      affine.store %arg2, %arg1[%arg4] : memref<8xindex>
    }
    affine.for %arg4 = 1 to %arg3 {
      %0 = affine.load %arg0[%arg4] : memref<8xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion{maximal=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3378375198
// id: "bae0d00bef30"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion{maximal=true})"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "no op"
// firstDifference.expected: "no further call"
// firstDifference.after: "`func.call @opaque1() : () -> ()`"
// firstDifference.actual: "@opaque1()"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a read and a later loop's read of one buffer","affine.for","affine.load","option maximal=true"]
module {
  func.func private @opaque1()
  func.func @f2(%arg0: memref<8xi32> {regionfuzz.value = dense<0> : tensor<8xi32>}) {
    affine.for %arg1 = 0 to 8 {
      %0 = affine.load %arg0[%arg1] : memref<8xi32>
      func.call @opaque1() : () -> ()
    }
    affine.for %arg1 = 0 to 7 {
      %0 = affine.load %arg0[%arg1] : memref<8xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion{maximal=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
