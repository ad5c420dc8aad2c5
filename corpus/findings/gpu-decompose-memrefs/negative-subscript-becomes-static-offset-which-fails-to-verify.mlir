// regionfuzz-fault: version=1
// fault: A negative subscript becomes a static offset, which fails to verify.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/gpu-decompose-memrefs seed=3167839489
// id: "2fb8f7f0926b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/gpu-decompose-memrefs"
// pass: "gpu-decompose-memrefs"
// pipeline: "builtin.module(gpu-decompose-memrefs)"
// blame: "FlattenLoad"
// function: "getFlatOffsetAndStrides"
// source: "DecomposeMemRefs.cpp (MLIRGPUTransforms)"
// ops: 8
// unusual: "it has a size of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FlattenLoad"
// signature.symptom: "expected offsets to be non-negative, but got _"
// signature.context: ["gpu.launch","memref.load"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: memref<0xi32>, %arg2: index, %arg3: index) {
    %c1 = arith.constant 1 : index
    gpu.launch blocks(%arg4, %arg5, %arg6) in (%arg10 = %arg3, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c1, %arg14 = %c1, %arg15 = %c1) {
      %c-1 = arith.constant -1 : index
      %0 = memref.load %arg1[%c-1] : memref<0xi32>
      memref.store %0, %arg0[%arg2] : memref<2xi32>
      gpu.terminator
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(gpu-decompose-memrefs)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/gpu-decompose-memrefs seed=1318722476
// id: "250d82a1457a"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/gpu-decompose-memrefs"
// pass: "gpu-decompose-memrefs"
// pipeline: "builtin.module(gpu-decompose-memrefs)"
// blame: "FlattenStore"
// function: "getFlatOffsetAndStrides"
// source: "DecomposeMemRefs.cpp (MLIRGPUTransforms)"
// ops: 8
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FlattenStore"
// signature.symptom: "expected offsets to be non-negative, but got _"
// signature.context: ["gpu.launch","memref.store"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: memref<2xi32>) {
    %c1_i32 = arith.constant 1 : i32
    %c-1 = arith.constant -1 : index
    %c1 = arith.constant 1 : index
    gpu.launch blocks(%arg2, %arg3, %arg4) in (%arg8 = %arg0, %arg9 = %c1, %arg10 = %c1) threads(%arg5, %arg6, %arg7) in (%arg11 = %c1, %arg12 = %c1, %arg13 = %c1) {
      memref.store %c1_i32, %arg1[%c-1] : memref<2xi32>
      gpu.terminator
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(gpu-decompose-memrefs)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
