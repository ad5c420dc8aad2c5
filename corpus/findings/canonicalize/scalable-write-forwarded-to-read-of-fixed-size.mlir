// regionfuzz-fault: version=1
// fault: A scalable write is forwarded to a read of a fixed size.

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2081285551
// id: "77d8e2417ede"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "TransferReadAfterWriteToBroadcast"
// function: "TransferReadAfterWriteToBroadcast"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "TransferReadAfterWriteToBroadcast"
// signature.symptom: "dimension mismatch _"
// signature.context: ["vector.transfer_read","vector.transfer_write"]
// signature.exact: true
#map = affine_map<(d0) -> (0, d0)>
module {
  func.func @f0(%arg0: tensor<1xi32>, %arg1: i32, %arg2: vector<[1]xi32>) -> vector<1x1xi32> {
    %idx0 = index.constant 0
    %0 = vector.transfer_write %arg2, %arg0[%idx0] {in_bounds = [true]} : vector<[1]xi32>, tensor<1xi32>
    %1 = vector.transfer_read %0[%idx0], %arg1 {in_bounds = [true, true], permutation_map = #map} : tensor<1xi32>, vector<1x1xi32>
    return %1 : vector<1x1xi32>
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
