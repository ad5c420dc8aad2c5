// regionfuzz-fault: version=1
// fault: A bitcast is cut into pieces that do not hold whole elements of the result.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/test-vector-break-down-bitcast seed=589523383
// id: "89f1e5b2a977"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-break-down-bitcast"
// pass: "test-vector-break-down-bitcast"
// pipeline: "builtin.module(func.func(test-vector-break-down-bitcast))"
// blame: "BreakDownVectorBitCast"
// function: "BreakDownVectorBitCast::matchAndRewrite"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BreakDownVectorBitCast"
// signature.symptom: "source/result bitwidth of the minor _-D vectors must be equal"
// signature.context: ["vector.bitcast"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<8xi8>) -> vector<2xi32> {
    %0 = vector.bitcast %arg0 : vector<8xi8> to vector<2xi32>
    return %0 : vector<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-break-down-bitcast))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-break-down-bitcast seed=1082976450
// id: "d340e8d0a699"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-vector-break-down-bitcast"
// pass: "test-vector-break-down-bitcast"
// pipeline: "builtin.module(func.func(test-vector-break-down-bitcast))"
// blame: "BreakDownVectorBitCast"
// function: "BreakDownVectorBitCast::matchAndRewrite"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.bitcast %arg0 : vector<10xi32> to vector<5xi64>`"
// firstDifference.expected: "25769803781 in element 2"
// firstDifference.after: "`%15 = vector.insert_strided_slice %14, %7 {offsets = [2], strides = [1]} : vector<2xi64> into vector<5xi64>`"
// firstDifference.actual: "30064771078 in element 2"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BreakDownVectorBitCast"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.bitcast"]
module {
  func.func @f0(%arg0: vector<10xi32> {regionfuzz.value = dense<[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]> : tensor<10xi32>}) -> vector<5xi64> {
    %0 = vector.bitcast %arg0 : vector<10xi32> to vector<5xi64>
    return %0 : vector<5xi64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-break-down-bitcast))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-break-down-bitcast seed=2317163950
// id: "b20f63395747"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-break-down-bitcast"
// pass: "test-vector-break-down-bitcast"
// pipeline: "builtin.module(func.func(test-vector-break-down-bitcast))"
// blame: "BreakDownVectorBitCast"
// function: "BreakDownVectorBitCast::matchAndRewrite"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BreakDownVectorBitCast"
// signature.symptom: "a vector type has a size that is not positive"
// signature.context: ["vector.bitcast"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<16xi8>) -> vector<2xi64> {
    %0 = arith.subi %arg0, %arg0 : vector<16xi8>
    %1 = vector.bitcast %0 : vector<16xi8> to vector<2xi64>
    return %1 : vector<2xi64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-break-down-bitcast))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-break-down-bitcast seed=3046433319
// id: "da61ebbb5c50"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-break-down-bitcast"
// pass: "test-vector-break-down-bitcast"
// pipeline: "builtin.module(func.func(test-vector-break-down-bitcast))"
// blame: "BreakDownVectorBitCast"
// function: "BreakDownVectorBitCast"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BreakDownVectorBitCast"
// signature.symptom: "Floating point exception"
// signature.context: ["vector.bitcast"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<48xi8>) -> vector<6xi64> {
    %0 = vector.bitcast %arg0 : vector<48xi8> to vector<6xi64>
    return %0 : vector<6xi64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-break-down-bitcast))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-break-down-bitcast seed=2849628575
// id: "0853b3691d7b"
// kind: "hang"
// property: "terminates"
// subject: "mlir/test-vector-break-down-bitcast"
// pass: "test-vector-break-down-bitcast"
// pipeline: "builtin.module(func.func(test-vector-break-down-bitcast))"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-vector-break-down-bitcast"
// signature.context: ["vector.bitcast"]
module {
  func.func @f0(%arg0: vector<8xi7>) -> vector<7xi8> {
    %0 = vector.bitcast %arg0 : vector<8xi7> to vector<7xi8>
    return %0 : vector<7xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-break-down-bitcast))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
