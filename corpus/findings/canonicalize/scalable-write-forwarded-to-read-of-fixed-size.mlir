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

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1179799470
// id: "8c2cd9a823b2"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "TransferReadAfterWriteToBroadcast"
// function: "TransferReadAfterWriteToBroadcast"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "TransferReadAfterWriteToBroadcast"
// signature.symptom: "has different number of scalable dims at source _ and result _"
// signature.context: ["vector.shape_cast","vector.transfer_read","vector.transfer_write"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: vector<1x2xi32>, %arg1: tensor<1x5x1xi32>) -> vector<[2]xi32> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg0, %arg1[%c0, %c1, %c0_0] {in_bounds = [true, true], permutation_map = #map} : vector<1x2xi32>, tensor<1x5x1xi32>
    %c9_i32 = arith.constant 9 : i32
    %1 = vector.transfer_read %0[%c0, %c1, %c0_0], %c9_i32 {permutation_map = #map} : tensor<1x5x1xi32>, vector<1x[2]xi32>
    %2 = vector.shape_cast %1 : vector<1x[2]xi32> to vector<[2]xi32>
    return %2 : vector<[2]xi32>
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
