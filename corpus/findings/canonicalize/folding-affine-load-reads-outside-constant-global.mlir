// regionfuzz-fault: version=1
// fault: Folding `affine.load` reads outside a constant global.
// upstream: 223949 224076
// input: degenerate
// regressions: affine-load-fold-empty-constant

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1949277777
// id: "d10d1eef082d"
// aliases: ["7ecd3e5adbc2"]
// kind: "crash"
// property: "survives"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "mlir::affine::AffineLoadOp::fold"
// function: "mlir::affine::AffineLoadOp::fold"
// source: "AffineOps.cpp (MLIRAffineDialect)"
// ops: 5
// unusual: "it has a size of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::affine::AffineLoadOp::fold"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::affine::AffineLoadOp::fold"
// signature.context: ["affine.load","memref.get_global"]
// signature.conditions: ["attribute constant"]
// signature.exact: true
module {
  memref.global "private" constant @g1 : memref<0xi32> = dense<>
  func.func @f2() -> i32 {
    %0 = memref.get_global @g1 : memref<0xi32>
    %1 = affine.load %0[0] : memref<0xi32>
    return %1 : i32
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
