// regionfuzz-fault: version=1
// fault: An emulated `transfer_read` ignores its permutation map.

// -----
// regionfuzz: version=1 subject=mlir/test-emulate-narrow-int seed=3634778806
// id: "31094c181d0b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-emulate-narrow-int"
// pass: "test-emulate-narrow-int"
// pipeline: "builtin.module(func.func(test-emulate-narrow-int))"
// function: "mlir::memref::getLinearizedMemRefOffsetAndSize"
// source: "MemRefUtils.cpp (MLIRMemRefUtils)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-emulate-narrow-int"
// signature.symptom: "the result computes something else"
// signature.context: ["memref.alloc"]
// signature.conditions: ["another access"]
#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}) -> vector<2xi4> {
    %c1 = arith.constant 1 : index
    %c0_i4 = arith.constant 0 : i4
    %alloc = memref.alloc() : memref<2x2xi4>
    %0 = vector.transfer_read %alloc[%c1, %arg0], %c0_i4 {permutation_map = #map} : memref<2x2xi4>, vector<2xi4>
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
