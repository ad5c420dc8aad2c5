// regionfuzz-fault: version=1
// fault: Merging the constants of two `index` minima or maxima creates an op, and then fails.

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2954417293
// id: "d3ddb69ed9a8"
// kind: "pattern-contract"
// property: "pattern-contract"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "canonicalize of 'index.maxu'"
// function: "mlir::index::MaxUOp::canonicalize"
// source: "IndexOps.cpp (MLIRIndexDialect)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'index.maxu'"
// signature.symptom: "a pattern fails after a change"
// signature.context: ["index.maxu"]
// signature.conditions: ["a large number"]
// signature.exact: true
module {
  func.func @f1(%arg0: index) -> index {
    %c2 = arith.constant 2 : index
    %idx-9223372036854775807 = index.constant -9223372036854775807
    %0 = index.maxu %c2, %arg0
    %1 = index.maxu %idx-9223372036854775807, %0
    return %1 : index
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

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-greedy-fusion seed=3481845508
// id: "02ded15eee58"
// kind: "pattern-contract"
// property: "pattern-contract"
// subject: "mlir/test-linalg-greedy-fusion"
// pass: "test-linalg-greedy-fusion"
// pipeline: "builtin.module(func.func(test-linalg-greedy-fusion))"
// blame: "canonicalize of 'index.mins'"
// function: "mlir::index::MinSOp::canonicalize"
// source: "IndexOps.cpp (MLIRIndexDialect)"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'index.mins'"
// signature.symptom: "a pattern fails after a change"
// signature.context: ["a structured op","index.mins"]
// signature.conditions: ["a large number"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) -> tensor<2xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg2 : tensor<2xf32>) outs(%arg1 : tensor<2xf32>) {
    ^bb0(%in: f32, %out: f32):
      %idx2 = index.constant 2
      %c6917529027641081853 = arith.constant 6917529027641081853 : index
      %1 = index.mins %arg0, %idx2
      %2 = index.mins %1, %c6917529027641081853
      %3 = index.cmp uge(%2, %c6917529027641081853)
      %4 = arith.sitofp %3 : i1 to f32
      linalg.yield %4 : f32
    } -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-greedy-fusion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
