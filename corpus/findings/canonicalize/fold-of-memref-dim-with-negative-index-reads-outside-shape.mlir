// regionfuzz-fault: version=1
// fault: The fold of a `memref.dim` with a negative index reads outside the shape.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2178959695
// id: "328e0fcac90c"
// kind: "crash"
// property: "survives"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "SimplifyDimOfAllocOp"
// function: "SimplifyDimOfAllocOp"
// source: "GPUDialect.cpp (MLIRGPUDialect)"
// ops: 4
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SimplifyDimOfAllocOp"
// signature.symptom: "Segmentation fault"
// signature.context: ["memref.dim"]
// signature.conditions: ["a negative number"]
// signature.exact: true
module {
  func.func @f3(%arg0: memref<2x2xindex>) -> index {
    %c-1 = arith.constant -1 : index
    %dim = memref.dim %arg0, %c-1 : memref<2x2xindex>
    return %dim : index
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
