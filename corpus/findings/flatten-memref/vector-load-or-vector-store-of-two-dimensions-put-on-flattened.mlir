// regionfuzz-fault: version=1
// fault: A `vector.load` or `vector.store` of two dimensions is put on the flattened buffer.

// -----
// regionfuzz: version=1 subject=mlir/flatten-memref seed=440174960
// id: "3b6c913772fb"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/flatten-memref"
// pass: "flatten-memref"
// pipeline: "builtin.module(flatten-memref)"
// blame: "MemRefRewritePattern<mlir::vector::StoreOp>"
// function: "getFlattenMemrefAndOffset"
// source: "FlattenMemRefs.cpp (MLIRMemRefTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MemRefRewritePattern"
// signature.symptom: "destination memref has lower rank than the result vector"
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f2(%arg0: memref<2x2x2xi32>, %arg1: memref<2x2xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = vector.load %arg0[%c0, %c1, %c1] : memref<2x2x2xi32>, vector<2x2xi32>
    vector.store %0, %arg1[%c1, %c0] : memref<2x2xi32>, vector<2x2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(flatten-memref)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/flatten-memref seed=2633547769
// id: "23613d59b767"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/flatten-memref"
// pass: "flatten-memref"
// pipeline: "builtin.module(flatten-memref)"
// blame: "MemRefRewritePattern<mlir::vector::StoreOp>"
// function: "getFlattenMemrefAndOffset"
// source: "FlattenMemRefs.cpp (MLIRMemRefTransforms)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MemRefRewritePattern"
// signature.symptom: "source memref has lower rank than the vector to store"
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f2(%arg0: vector<2x2xi32>, %arg1: memref<2x2xi32>) {
    %c0 = arith.constant 0 : index
    vector.store %arg0, %arg1[%c0, %c0] : memref<2x2xi32>, vector<2x2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(flatten-memref)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
