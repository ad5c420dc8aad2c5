// regionfuzz-fault: version=1
// fault: A buffer that is an argument of the function is replaced by a double buffer, so the caller does not see what was written.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/affine-pipeline-data-transfer seed=1375195026
// id: "f50a93bd41fc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-pipeline-data-transfer"
// pass: "affine-pipeline-data-transfer"
// pipeline: "builtin.module(func.func(affine-pipeline-data-transfer))"
// function: "mlir::affine::replaceAllMemRefUsesWith"
// source: "Utils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.dma_wait %arg2[%c0], %c1 : memref<1xi32>`"
// firstDifference.expected: "0"
// firstDifference.after: "no op"
// firstDifference.actual: "5"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-pipeline-data-transfer"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for"]
// signature.conditions: ["another access","one value in two places"]
module {
  func.func @f0(%arg0: memref<2x2x1xi32> {regionfuzz.value = dense<0> : tensor<2x2x1xi32>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: memref<1xi32> {regionfuzz.value = dense<2147483647> : tensor<1xi32>}, %arg3: memref<1x1x1xi32, 1> {regionfuzz.value = dense<5> : tensor<1x1x1xi32>}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    affine.for %arg4 = 2 to 5 step 2 {
      affine.dma_start %arg0[%arg1, %arg1, 0], %arg3[%c0, %c0, %c0], %arg2[%c0], %c1 : memref<2x2x1xi32>, memref<1x1x1xi32, 1>, memref<1xi32>
      affine.dma_wait %arg2[%c0], %c1 : memref<1xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-pipeline-data-transfer))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
