// regionfuzz-fault: version=1
// fault: A loop that never runs gets a prologue that starts its transfers.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/affine-pipeline-data-transfer seed=943650560
// id: "57e8c7b85282"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-pipeline-data-transfer"
// pass: "affine-pipeline-data-transfer"
// pipeline: "builtin.module(func.func(affine-pipeline-data-transfer))"
// function: "generateShiftedLoop"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "the entry"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`affine.dma_wait %arg1[%c0], %c16 : memref<1xi32>`"
// firstDifference.actual: "1 in element 0"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-pipeline-data-transfer"
// signature.symptom: "the result computes something else"
// signature.context: ["a nested region","affine.for"]
// signature.conditions: ["an empty loop","another access","one value in two places"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<4x4xi8> {regionfuzz.value = dense<0> : tensor<4x4xi8>}, %arg1: memref<1xi32> {regionfuzz.value = dense<-2147483648> : tensor<1xi32>}, %arg2: memref<4x4xi8, 1> {regionfuzz.value = dense<[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16]]> : tensor<4x4xi8>}, %arg3: memref<1xi32> {regionfuzz.value = dense<0> : tensor<1xi32>}, %arg4: memref<1xi8, 1> {regionfuzz.value = dense<9> : tensor<1xi8>}) {
    %c16 = arith.constant 16 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    affine.for %arg5 = -1 to -1 step 4 {
      affine.dma_start %arg0[3], %arg4[%c0_0], %arg3[%c0_0], %c1 : memref<4x4xi8>, memref<1xi8, 1>, memref<1xi32>
      affine.dma_wait %arg3[%c0_0], %c1 : memref<1xi32>
      affine.for %arg6 = #map(%arg5) to 9 step 4 {
        affine.dma_start %arg2[%c0, %c0], %arg0[%c0, %c0], %arg1[%c0], %c16 : memref<4x4xi8, 1>, memref<4x4xi8>, memref<1xi32>
        affine.dma_wait %arg1[%c0], %c16 : memref<1xi32>
      }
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
