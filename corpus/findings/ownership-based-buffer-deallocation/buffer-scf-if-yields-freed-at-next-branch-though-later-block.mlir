// regionfuzz-fault: version=1
// fault: A buffer that an `scf.if` yields is freed at the next branch, though a later block reads it.
// upstream: 184118

// -----
// regionfuzz: version=1 subject=mlir/ownership-based-buffer-deallocation seed=4294244032
// id: "cfe086b4ebc8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/ownership-based-buffer-deallocation"
// pass: "ownership-based-buffer-deallocation"
// pipeline: "builtin.module(ownership-based-buffer-deallocation)"
// function: "BufferDeallocation::handleAllInterfaces"
// source: "OwnershipBasedBufferDeallocation.cpp (MLIRBufferizationTransforms)"
// firstDifference.before: "`%1 = memref.load %0[] : memref<i32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%1 = memref.load %0#0[] : memref<i32>`"
// firstDifference.actual: "undefined behaviour (use after free)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "ownership-based-buffer-deallocation"
// signature.symptom: "the result is undefined: use after free"
// signature.context: ["a branch","scf.if"]
module {
  func.func @f0(%arg0: i1 {regionfuzz.value = false}, %arg1: memref<i32> {regionfuzz.value = dense<0> : tensor<i32>}) {
    %alloc = memref.alloc() : memref<i32>
    %0 = scf.if %arg0 -> (memref<i32>) {
      scf.yield %arg1 : memref<i32>
    } else {
      scf.yield %alloc : memref<i32>
    }
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %1 = memref.load %0[] : memref<i32>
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
