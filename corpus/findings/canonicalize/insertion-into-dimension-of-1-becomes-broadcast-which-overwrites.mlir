// regionfuzz-fault: version=1
// fault: An insertion into a dimension of `[1]` becomes a broadcast, which overwrites the other elements.

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2976515630
// id: "dafcb84bc1d8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "InsertToBroadcast"
// function: "InsertToBroadcast"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// firstDifference.before: "`%0 = vector.insert %arg0, %arg1 [0] : vector<[2]xi8> into vector<[1]x[2]xi8>`"
// firstDifference.expected: "-123 in element 4"
// firstDifference.after: "`%0 = vector.broadcast %arg0 : vector<[2]xi8> to vector<[1]x[2]xi8>`"
// firstDifference.actual: "8 in element 4"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "InsertToBroadcast"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.insert"]
// signature.conditions: ["a scalable vector"]
module {
  func.func @f0(%arg0: vector<[2]xi8> {regionfuzz.value = dense<[8, 7, -96, 127]> : tensor<4xi8>}, %arg1: vector<[1]x[2]xi8> {regionfuzz.value = dense<[[67, 11, 12, 9], [-123, -2, -122, 8]]> : tensor<2x4xi8>}) -> vector<[1]x[2]xi8> attributes {regionfuzz.environment = 1 : i64, regionfuzz.vscale = 2 : i64} {
    %0 = vector.insert %arg0, %arg1 [0] : vector<[2]xi8> into vector<[1]x[2]xi8>
    return %0 : vector<[1]x[2]xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
