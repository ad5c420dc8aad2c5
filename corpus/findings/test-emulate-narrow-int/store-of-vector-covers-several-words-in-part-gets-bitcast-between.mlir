// regionfuzz-fault: version=1
// fault: A store of a vector that covers several words in part gets a bitcast between different sizes.

// -----
// regionfuzz: version=1 subject=mlir/test-emulate-narrow-int seed=2342179309
// id: "1f17380fffe7"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-emulate-narrow-int"
// pass: "test-emulate-narrow-int"
// pipeline: "builtin.module(func.func(test-emulate-narrow-int))"
// function: "ConvertVectorStore::matchAndRewrite"
// source: "VectorEmulateNarrowType.cpp (MLIRVectorTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-emulate-narrow-int"
// signature.symptom: "source/result bitwidth of the minor _-D vectors must be equal"
// signature.context: ["memref.alloc"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<9xi4>) {
    %c2 = arith.constant 2 : index
    %alloc = memref.alloc() : memref<2x2xi4>
    %c0 = arith.constant 0 : index
    vector.store %arg0, %alloc[%c2, %c0] : memref<2x2xi4>, vector<9xi4>
    return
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
