// regionfuzz-fault: version=1
// fault: A branch in an unreachable block does not get the ownership operands of its target.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/ownership-based-buffer-deallocation seed=903402050
// id: "17bf8b2f2c7a"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/ownership-based-buffer-deallocation"
// pass: "ownership-based-buffer-deallocation"
// pipeline: "builtin.module(ownership-based-buffer-deallocation)"
// function: "BufferDeallocation::handleAllInterfaces"
// source: "OwnershipBasedBufferDeallocation.cpp (MLIRBufferizationTransforms)"
// ops: 4
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "ownership-based-buffer-deallocation"
// signature.symptom: "branch has _ operands for successor #_, but target block has _"
// signature.context: ["a branch"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f1(%arg0: memref<i32>, %arg1: memref<i32>) {
    cf.br ^bb1(%arg1 : memref<i32>)
  ^bb1(%0: memref<i32>):  // 2 preds: ^bb0, ^bb2
    return
  ^bb2:  // no predecessors
    cf.br ^bb1(%arg0 : memref<i32>)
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
