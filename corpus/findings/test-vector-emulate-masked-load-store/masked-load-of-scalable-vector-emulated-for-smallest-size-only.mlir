// regionfuzz-fault: version=1
// fault: A masked load of a scalable vector is emulated for its smallest size only.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-emulate-masked-load-store seed=4062302286
// id: "dab0384703fe"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-vector-emulate-masked-load-store"
// pass: "test-vector-emulate-masked-load-store"
// pipeline: "builtin.module(func.func(test-vector-emulate-masked-load-store))"
// blame: "VectorMaskedLoadOpConverter"
// function: "VectorMaskedLoadOpConverter::matchAndRewrite"
// source: "VectorEmulateMaskedLoadStore.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.maskedload %arg1[%c0, %c0], %arg2, %arg0 : memref<2x2xi8>, vector<[1]xi1>, vector<[1]xi8> into vector<[1]xi8>`"
// firstDifference.expected: "7 in element 1"
// firstDifference.after: "`%1 = scf.if %0 -> (vector<[1]xi8>) {...} else {...}`"
// firstDifference.actual: "-128 in element 1"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "VectorMaskedLoadOpConverter"
// signature.symptom: "the result computes something else"
// signature.conditions: ["a scalable vector","another access"]
module {
  func.func @f0(%arg0: vector<[1]xi8> {regionfuzz.value = dense<[127, -128]> : tensor<2xi8>}, %arg1: memref<2x2xi8> {regionfuzz.value = dense<[[127, 7], [0, 3]]> : tensor<2x2xi8>}, %arg2: vector<[1]xi1> {regionfuzz.value = dense<true> : tensor<2xi1>}) -> vector<[1]xi8> attributes {regionfuzz.environment = 5 : i64, regionfuzz.vscale = 2 : i64} {
    %c0 = arith.constant 0 : index
    %0 = vector.maskedload %arg1[%c0, %c0], %arg2, %arg0 : memref<2x2xi8>, vector<[1]xi1>, vector<[1]xi8> into vector<[1]xi8>
    return %0 : vector<[1]xi8>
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
