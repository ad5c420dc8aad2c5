// regionfuzz-fault: version=1
// fault: A step of zero, which `affine.for` accepts, is divided by.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/affine-simplify-structures seed=3698804685
// id: "27e5caf31b21"
// kind: "crash"
// property: "survives"
// subject: "mlir/affine-simplify-structures"
// pass: "affine-simplify-structures"
// pipeline: "builtin.module(func.func(affine-simplify-structures))"
// blame: "SimplifyAffineOp<mlir::affine::AffineApplyOp>"
// function: "SimplifyAffineOp<mlir::affine::AffineApplyOp>"
// source: "AffineOps.cpp (MLIRAffineDialect)"
// ops: 7
// unusual: "it has a loop with a step of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SimplifyAffineOp"
// signature.symptom: "Floating point exception"
// signature.context: ["affine.apply","affine.for"]
// signature.exact: true
#map = affine_map<(d0)[s0] -> ((d0 + s0) ceildiv 2)>
#map1 = affine_map<(d0, d1)[s0] -> (d1)>
module {
  func.func @f1(%arg0: index, %arg1: index, %arg2: memref<index>, %arg3: index) {
    affine.for %arg4 = 0 to 3 step 0 {
      affine.store %arg0, %arg2[] : memref<index>
      %0 = affine.apply #map(%arg4)[%arg1]
      %1 = affine.min #map1(%0, %arg4)[%arg3]
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-simplify-structures))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
