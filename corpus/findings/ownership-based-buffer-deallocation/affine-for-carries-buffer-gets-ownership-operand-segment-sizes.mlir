// regionfuzz-fault: version=1
// fault: An `affine.for` that carries a buffer gets an ownership operand that its segment sizes do not count.

// -----
// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=896264422
// id: "d4a629d83c14"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/buffer-deallocation-pipeline"
// pass: "buffer-deallocation-pipeline"
// pipeline: "builtin.module(buffer-deallocation-pipeline)"
// function: "ExpandReallocPass::runOnOperation"
// source: "ExpandRealloc.cpp (MLIRMemRefTransforms)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "buffer-deallocation-pipeline"
// signature.symptom: "operand count _ does not match with the total size _ specified in attribute _"
// signature.context: ["affine.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<index>, %arg1: memref<index>, %arg2: index) {
    %0 = affine.for %arg3 = 0 to %arg2 iter_args(%arg4 = %arg0) -> (memref<index>) {
      affine.store %arg3, %arg1[] : memref<index>
      affine.yield %arg1 : memref<index>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/ownership-based-buffer-deallocation seed=144810937
// id: "4296ab060e7c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/ownership-based-buffer-deallocation"
// pass: "ownership-based-buffer-deallocation"
// pipeline: "builtin.module(ownership-based-buffer-deallocation)"
// function: "BufferDeallocation::appendOpResults"
// source: "OwnershipBasedBufferDeallocation.cpp (MLIRBufferizationTransforms)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "ownership-based-buffer-deallocation"
// signature.symptom: "operand count _ does not match with the total size _ specified in attribute _"
// signature.context: ["affine.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<i16>, %arg1: memref<i16>) {
    %0 = affine.for %arg2 = 0 to 8 iter_args(%arg3 = %arg0) -> (memref<i16>) {
      affine.yield %arg1 : memref<i16>
    }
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
// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=651475396
// id: "6d1f214665fb"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/buffer-deallocation-pipeline"
// pass: "buffer-deallocation-pipeline"
// pipeline: "builtin.module(buffer-deallocation-pipeline)"
// function: "ExpandReallocPass::runOnOperation"
// source: "ExpandRealloc.cpp (MLIRMemRefTransforms)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "buffer-deallocation-pipeline"
// signature.symptom: "operand count _ does not match with the total size _ specified in attribute _"
// signature.context: ["affine.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<i32>, %arg1: memref<i32>, %arg2: i32) {
    %0 = affine.for %arg3 = 0 to 2 iter_args(%arg4 = %arg1) -> (memref<i32>) {
      affine.store %arg2, %arg4[] : memref<i32>
      affine.yield %arg0 : memref<i32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
