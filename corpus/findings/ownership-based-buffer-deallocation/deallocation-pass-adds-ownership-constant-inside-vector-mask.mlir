// regionfuzz-fault: version=1
// fault: The deallocation pass adds an ownership constant inside a vector.mask region, which may hold only one op.
// regressions: structured/deallocation-puts-constant-in-mask-region

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "ba2b1555c5e9"
// kind: "invalid-ir"
// property: "verifier"
// subject: "pipeline"
// pass: "ownership-based-buffer-deallocation"
// pipeline: "builtin.module(ownership-based-buffer-deallocation)"
// function: "BufferDeallocation::handleAllInterfaces"
// source: "OwnershipBasedBufferDeallocation.cpp (MLIRBufferizationTransforms)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "ownership-based-buffer-deallocation"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f(%arg0: memref<2xi32>, %arg1: vector<2xi32>, %arg2: vector<2xi1>, %arg3: index) {
    vector.mask %arg2 { vector.transfer_write %arg1, %arg0[%arg3] : vector<2xi32>, memref<2xi32> } : vector<2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(ownership-based-buffer-deallocation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/chain seed=539659147
// id: "0b55f11cc374"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/chain"
// pass: "linalg-specialize-generic-ops,buffer-deallocation-pipeline"
// pipeline: "builtin.module(linalg-specialize-generic-ops,buffer-deallocation-pipeline)"
// function: "ExpandReallocPass::runOnOperation"
// source: "ExpandRealloc.cpp (MLIRMemRefTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "linalg-specialize-generic-ops,buffer-deallocation-pipeline"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: vector<2xi1>, %arg2: memref<?xi32, strided<[1]>>) -> vector<2xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.mask %arg1 { vector.transfer_read %arg2[%c0], %arg0 {in_bounds = [true]} : memref<?xi32, strided<[1]>>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
    return %0 : vector<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops,buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/chain seed=3599218505
// id: "3a68992612a1"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/chain"
// pass: "fold-memref-alias-ops,buffer-deallocation-pipeline"
// pipeline: "builtin.module(fold-memref-alias-ops,buffer-deallocation-pipeline)"
// function: "ExpandReallocPass::runOnOperation"
// source: "ExpandRealloc.cpp (MLIRMemRefTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "fold-memref-alias-ops,buffer-deallocation-pipeline"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<1xf64>, %arg1: vector<[1]xi1>, %arg2: vector<[1]xf64>) {
    %c0 = arith.constant 0 : index
    vector.mask %arg1 { vector.transfer_write %arg2, %arg0[%c0] {in_bounds = [true]} : vector<[1]xf64>, memref<1xf64> } : vector<[1]xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(fold-memref-alias-ops,buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/chain seed=3987856826
// id: "a60c38c6f9e7"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/chain"
// pass: "symbol-dce,buffer-deallocation-pipeline"
// pipeline: "builtin.module(symbol-dce,buffer-deallocation-pipeline)"
// function: "ExpandReallocPass::runOnOperation"
// source: "ExpandRealloc.cpp (MLIRMemRefTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "symbol-dce,buffer-deallocation-pipeline"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: memref<2xi32, strided<[1], offset: 1>>, %arg2: vector<2xi1>) -> vector<2xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.mask %arg2 { vector.transfer_read %arg1[%c0], %arg0 {in_bounds = [true]} : memref<2xi32, strided<[1], offset: 1>>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
    return %0 : vector<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(symbol-dce,buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
