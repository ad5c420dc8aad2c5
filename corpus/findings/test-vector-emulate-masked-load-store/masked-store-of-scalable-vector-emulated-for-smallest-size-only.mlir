// regionfuzz-fault: version=1
// fault: A masked store of a scalable vector is emulated for its smallest size only.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-emulate-masked-load-store seed=1367174920
// id: "0a718c3f3fc0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-vector-emulate-masked-load-store"
// pass: "test-vector-emulate-masked-load-store"
// pipeline: "builtin.module(func.func(test-vector-emulate-masked-load-store))"
// blame: "VectorMaskedStoreOpConverter"
// function: "VectorMaskedStoreOpConverter::matchAndRewrite"
// source: "VectorEmulateMaskedLoadStore.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`vector.maskedstore %arg1[%c0], %arg2, %arg0 : memref<3xf64>, vector<[2]xi1>, vector<[2]xf64>`"
// firstDifference.expected: "-2.2250738585072014e-308 in element 2"
// firstDifference.after: "`memref.store %2, %arg1[%c0] : memref<3xf64>`"
// firstDifference.actual: "-5e-324 in element 2"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "VectorMaskedStoreOpConverter"
// signature.symptom: "the result computes something else"
// signature.conditions: ["a scalable vector","another access"]
module {
  func.func @f0(%arg0: vector<[2]xf64> {regionfuzz.value = dense<[1.000000e+00, 0xFFFFFFFFFFFFFFFF, -2.2250738585072014E-308, 0.19156110428472564]> : tensor<4xf64>}, %arg1: memref<3xf64> {regionfuzz.value = dense<[0x4340000000000001, 1.500000e+00, -4.940660e-324]> : tensor<3xf64>}, %arg2: vector<[2]xi1> {regionfuzz.value = dense<[true, false, true, false]> : tensor<4xi1>}) attributes {regionfuzz.environment = 3 : i64, regionfuzz.vscale = 2 : i64} {
    %c0 = arith.constant 0 : index
    vector.maskedstore %arg1[%c0], %arg2, %arg0 : memref<3xf64>, vector<[2]xi1>, vector<[2]xf64>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-emulate-masked-load-store))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
