// regionfuzz-fault: version=1
// fault: A read of a scalable vector is emulated for its smallest size.

// -----
// regionfuzz: version=1 subject=mlir/test-emulate-narrow-int seed=3820086554
// id: "44d24d481a9a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-emulate-narrow-int"
// pass: "test-emulate-narrow-int"
// pipeline: "builtin.module(func.func(test-emulate-narrow-int{memref-load-bitwidth=32}))"
// function: "dynamicallyExtractSubVector"
// source: "VectorEmulateNarrowType.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.transfer_read %alloc[%c0, %arg0], %c0_i4 : memref<1x8xi4>, vector<[2]xi4>`"
// firstDifference.expected: "-8 in element 2"
// firstDifference.after: "`%10 = vector.insert %9, %7 [1] : i4 into vector<[2]xi4>`"
// firstDifference.actual: "0 in element 2"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-emulate-narrow-int"
// signature.symptom: "the result computes something else"
// signature.context: ["memref.alloc"]
// signature.conditions: ["a scalable vector","another access"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 5 : index}, %arg1: vector<8xi4> {regionfuzz.value = dense<[0, 2, -6, 4, -8, -7, 6, -8]> : tensor<8xi4>}) -> vector<[2]xi4> attributes {regionfuzz.environment = 1 : i64, regionfuzz.vscale = 2 : i64} {
    %c0 = arith.constant 0 : index
    %c0_i4 = arith.constant 0 : i4
    %alloc = memref.alloc() : memref<1x8xi4>
    vector.store %arg1, %alloc[%c0, %c0] : memref<1x8xi4>, vector<8xi4>
    %0 = vector.transfer_read %alloc[%c0, %arg0], %c0_i4 : memref<1x8xi4>, vector<[2]xi4>
    return %0 : vector<[2]xi4>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-emulate-narrow-int{memref-load-bitwidth=32}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
