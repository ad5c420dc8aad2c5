// regionfuzz-fault: version=1
// fault: A reduction of `vector<[1]>` is taken for that of one element.

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=3934065003
// id: "530ee37a54d0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "ElideSingleElementReduction"
// function: "ElideSingleElementReduction"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// firstDifference.before: "`%0 = vector.reduction <maxnumf>, %arg0 : vector<[1]xf64> into f64`"
// firstDifference.expected: "2.75"
// firstDifference.after: "`%0 = vector.extract %arg0[0] : f64 from vector<[1]xf64>`"
// firstDifference.actual: "1.25"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ElideSingleElementReduction"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.reduction"]
// signature.conditions: ["a scalable vector"]
module {
  func.func @f0(%arg0: vector<[1]xf64> {regionfuzz.value = dense<[1.250000e+00, -7.500000e-01, 2.750000e+00, -2.500000e-01]> : tensor<4xf64>}) -> f64 attributes {regionfuzz.environment = 2 : i64, regionfuzz.vscale = 4 : i64} {
    %0 = vector.reduction <maxnumf>, %arg0 : vector<[1]xf64> into f64
    return %0 : f64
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
