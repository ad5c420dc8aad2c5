// regionfuzz-fault: version=1
// fault: `unroll-up-to-factor` divides by a trip count of zero.
// upstream: 220458

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=3131148211
// id: "cd3f97f038a9"
// aliases: ["ba31a27925ad"]
// kind: "crash"
// property: "survives"
// subject: "mlir/affine-loop-unroll"
// pass: "affine-loop-unroll"
// pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-up-to-factor=true}))"
// blame: "mlir::affine::loopUnrollByFactor"
// function: "mlir::affine::loopUnrollByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll"
// signature.code: "mlir::affine::loopUnrollByFactor"
// signature.symptom: "Floating point exception"
// signature.entry: "mlir::affine::loopUnrollByFactor"
// signature.context: ["affine.for","option unroll-up-to-factor=true"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: index, %arg2: i32, %arg3: index) {
    affine.for %arg4 = %arg3 to %arg3 {
      affine.store %arg2, %arg0[%arg1, %arg4] : memref<2x2xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-up-to-factor=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
