// regionfuzz-fault: version=1
// fault: An op of any dialect is given vector operands, though it takes none of that rank.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=455038762
// id: "e5dd3f975b1f"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,4}))"
// function: "widenOp"
// source: "SuperVectorize.cpp (MLIRAffineTransforms)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "operand #_ must be LLVM dialect-compatible type, but got _"
// signature.context: ["affine.for","llvm.freeze"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32) {
    affine.for %arg1 = 0 to 6 {
      affine.for %arg2 = -3 to -2 step 2 {
        %0 = llvm.freeze %arg0 : i32
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,4}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
