// regionfuzz-fault: version=1
// fault: A vector that fills whole words is taken to start at a word, whatever its index.

// -----
// regionfuzz: version=1 subject=mlir/test-emulate-narrow-int seed=3347038461
// id: "25c726e20184"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-emulate-narrow-int"
// pass: "test-emulate-narrow-int"
// pipeline: "builtin.module(func.func(test-emulate-narrow-int))"
// function: "mlir::memref::getLinearizedMemRefOffsetAndSize"
// source: "MemRefUtils.cpp (MLIRMemRefUtils)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-emulate-narrow-int"
// signature.symptom: "the result computes something else"
// signature.context: ["memref.alloc"]
// signature.conditions: ["a negative number","another access"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -1 : index}, %arg1: vector<2xi4> {regionfuzz.value = dense<0> : tensor<2xi4>}) -> vector<2xi4> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %alloc = memref.alloc() : memref<3x2xi4>
    vector.store %arg1, %alloc[%c2, %c0] : memref<3x2xi4>, vector<2xi4>
    %0 = vector.load %alloc[%c2, %arg0] : memref<3x2xi4>, vector<2xi4>
    return %0 : vector<2xi4>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-emulate-narrow-int))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-emulate-narrow-int seed=3347038461
// id: "32fb490ec36d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-emulate-narrow-int"
// pass: "test-emulate-narrow-int"
// pipeline: "builtin.module(func.func(test-emulate-narrow-int))"
// function: "ConvertVectorLoad::matchAndRewrite"
// source: "VectorEmulateNarrowType.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.load %alloc[%c2, %arg0] : memref<3x8xi4>, vector<2xi4>`"
// firstDifference.expected: "7 in element 0"
// firstDifference.after: "`%4 = vector.bitcast %3 : vector<1xi8> to vector<2xi4>`"
// firstDifference.actual: "5 in element 0"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-emulate-narrow-int"
// signature.symptom: "the result computes something else"
// signature.context: ["memref.alloc"]
// signature.conditions: ["a large number","another access"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 5 : index}, %arg1: vector<8xi4> {regionfuzz.value = dense<[3, 2, 0, 7, 5, 7, -7, 1]> : tensor<8xi4>}) -> vector<2xi4> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %alloc = memref.alloc() : memref<3x8xi4>
    vector.store %arg1, %alloc[%c2, %c0] : memref<3x8xi4>, vector<8xi4>
    %0 = vector.load %alloc[%c2, %arg0] : memref<3x8xi4>, vector<2xi4>
    return %0 : vector<2xi4>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-emulate-narrow-int))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
