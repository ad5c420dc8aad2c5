// regionfuzz-fault: version=1
// fault: A bound that depends on an outer counter is used as a symbol.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=3717377390
// id: "722d805b051b"
// aliases: ["87fca1737097"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// function: "mlir::affine::coalesceLoops"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["affine.for"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index) {
    affine.for %arg1 = %arg0 to 2 {
      affine.for %arg2 = 0 to #map(%arg1) {
        affine.for %arg3 = 0 to 3 {
        }
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
