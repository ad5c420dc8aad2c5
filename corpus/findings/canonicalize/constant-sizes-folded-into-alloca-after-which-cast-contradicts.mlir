// regionfuzz-fault: version=1
// fault: Constant sizes are folded into an `alloca`, after which a cast that contradicts them does not verify.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=458899815
// id: "9c883cb5efa5"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "fold of 'memref.cast'"
// function: "mlir::memref::CastOp::fold"
// source: "MemRefOps.cpp (MLIRMemRefDialect)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'memref.cast'"
// signature.symptom: "operand type _ and result type _ are cast incompatible"
// signature.context: ["memref.alloca"]
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f4(%arg0: index) -> memref<?x2x2x2xi32> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %alloca = memref.alloca(%arg0, %c0, %c2) : memref<?x2x?x?xi32>
    %cast = memref.cast %alloca : memref<?x2x?x?xi32> to memref<?x2x2x2xi32>
    return %cast : memref<?x2x2x2xi32>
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
