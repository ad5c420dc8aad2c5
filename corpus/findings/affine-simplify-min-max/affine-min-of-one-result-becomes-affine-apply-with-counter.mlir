// regionfuzz-fault: version=1
// fault: An `affine.min` of one result becomes an `affine.apply` with a counter as its symbol.
// upstream: none
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/affine-simplify-min-max seed=3975292909
// id: "6cce8941ebef"
// aliases: ["5a595af1c269"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-simplify-min-max"
// pass: "affine-simplify-min-max"
// pipeline: "builtin.module(func.func(affine-simplify-min-max))"
// blame: "CanonicalizeSingleResultAffineMinMaxOp<mlir::affine::AffineMinOp>"
// function: "CanonicalizeSingleResultAffineMinMaxOp<mlir::affine::AffineMinOp>"
// source: "AffineOps.cpp (MLIRAffineDialect)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "CanonicalizeSingleResultAffineMinMaxOp"
// signature.symptom: "dimensional operand cannot be used as a symbol"
// signature.context: ["affine.for","affine.min"]
// signature.exact: true
#map = affine_map<(d0)[s0] -> (d0 ceildiv s0)>
module {
  func.func @f0(%arg0: memref<2xindex>, %arg1: index) {
    affine.for %arg2 = 0 to 2 {
      %0 = affine.min #map(%arg1)[%arg2]
      affine.store %0, %arg0[0] : memref<2xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-simplify-min-max))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
