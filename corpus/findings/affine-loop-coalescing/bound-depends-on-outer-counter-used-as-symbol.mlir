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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=297606621
// id: "fe429fe4e7cf"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce"
// function: "mlir::affine::coalesceLoops"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["affine.for"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0() {
    affine.for %arg0 = 0 to 2 {
      affine.for %arg1 = 0 to #map(%arg0) {
        affine.for %arg2 = 0 to 2 {
        }
      }
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.loop.coalesce %0 : (!transform.any_op) -> !transform.any_op
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
