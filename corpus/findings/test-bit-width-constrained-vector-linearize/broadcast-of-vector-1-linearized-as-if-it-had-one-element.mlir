// regionfuzz-fault: version=1
// fault: A broadcast of `vector<[1]>` is linearized as if it had one element.

// -----
// regionfuzz: version=1 subject=mlir/test-bit-width-constrained-vector-linearize seed=2228125376
// id: "8fa76b17260d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-bit-width-constrained-vector-linearize"
// pass: "test-bit-width-constrained-vector-linearize"
// pipeline: "builtin.module(test-bit-width-constrained-vector-linearize)"
// source: "VectorLinearize.cpp (MLIRVectorTransforms)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-bit-width-constrained-vector-linearize"
// signature.symptom: "dimension mismatch _"
// signature.context: ["vector.broadcast"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<[1]xi8>) -> vector<2x[1]xi8> {
    %0 = vector.broadcast %arg0 : vector<[1]xi8> to vector<2x[1]xi8>
    return %0 : vector<2x[1]xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-bit-width-constrained-vector-linearize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-linearize seed=3702656706
// id: "957d63588d80"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-linearize"
// pass: "test-vector-linearize"
// pipeline: "builtin.module(test-vector-linearize)"
// source: "VectorLinearize.cpp (MLIRVectorTransforms)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-vector-linearize"
// signature.symptom: "dimension mismatch _"
// signature.context: ["vector.broadcast"]
// signature.exact: true
module {
  func.func @f2(%arg0: vector<[1]xi32>) -> vector<2x[1]xi32> {
    %0 = vector.broadcast %arg0 : vector<[1]xi32> to vector<2x[1]xi32>
    return %0 : vector<2x[1]xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-vector-linearize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
