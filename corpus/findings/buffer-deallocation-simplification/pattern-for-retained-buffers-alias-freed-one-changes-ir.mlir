// regionfuzz-fault: version=1
// fault: The pattern for retained buffers that alias a freed one changes the IR, and then fails.

// -----
// regionfuzz: version=1 subject=mlir/buffer-deallocation-simplification seed=2479541602
// id: "498a349ddafb"
// kind: "pattern-contract"
// property: "pattern-contract"
// subject: "mlir/buffer-deallocation-simplification"
// pass: "buffer-deallocation-simplification"
// pipeline: "builtin.module(buffer-deallocation-simplification)"
// blame: "RetainedMemrefAliasingAlwaysDeallocatedMemref"
// function: "RetainedMemrefAliasingAlwaysDeallocatedMemref"
// source: "BufferDeallocationSimplification.cpp (MLIRBufferizationTransforms)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RetainedMemrefAliasingAlwaysDeallocatedMemref"
// signature.symptom: "a pattern fails after a change"
// signature.context: ["a branch"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f6(%arg0: memref<2x2x2x2x2xi32>, %arg1: memref<2x2x2x2xi32>, %arg2: memref<2x2x2xi32>, %arg3: memref<index>, %arg4: i1, %arg5: i1, %arg6: i1, %arg7: i1, %arg8: i1, %arg9: i1, %arg10: i1, %arg11: i1, %arg12: i1, %arg13: i1, %arg14: i1, %arg15: i1, %arg16: memref<2x2x2xi32>, %arg17: memref<2x2xi8>, %arg18: memref<2xi32>, %arg19: memref<2x2xi32>, %arg20: memref<2x2x2xi8>, %arg21: memref<2x2x2xi8>, %arg22: memref<i32>, %arg23: memref<i32>, %arg24: memref<i8>, %arg25: memref<i8>, %arg26: memref<i32>, %arg27: memref<i32>, %arg28: memref<i32>, %arg29: memref<i8>, %arg30: memref<i8>, %arg31: memref<i8>, %arg32: memref<i32>, %arg33: memref<i8>) {
    %true = arith.constant true
    %0:10 = bufferization.dealloc (%arg31, %arg30, %arg29, %arg28, %arg27, %arg26, %arg25, %arg24, %arg23, %arg22, %arg33, %arg32, %arg3 : memref<i8>, memref<i8>, memref<i8>, memref<i32>, memref<i32>, memref<i32>, memref<i8>, memref<i8>, memref<i32>, memref<i32>, memref<i8>, memref<i32>, memref<index>) if (%arg13, %arg14, %arg15, %arg12, %arg11, %arg10, %arg9, %arg8, %arg7, %arg6, %arg5, %arg4, %true) retain (%arg3, %arg0, %arg1, %arg2, %arg21, %arg20, %arg19, %arg18, %arg17, %arg16 : memref<index>, memref<2x2x2x2x2xi32>, memref<2x2x2x2xi32>, memref<2x2x2xi32>, memref<2x2x2xi8>, memref<2x2x2xi8>, memref<2x2xi32>, memref<2xi32>, memref<2x2xi8>, memref<2x2x2xi32>)
    cf.br ^bb1(%0#0 : i1)
  ^bb1(%1: i1):  // pred: ^bb0
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-simplification)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
