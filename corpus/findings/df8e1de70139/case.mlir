// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=36160425
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0)[s0] -> (d0 floordiv s0)>
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}, %arg1: index {regionfuzz.value = 8 : index}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg2 = %c0 to %arg0 step %c1 {
      %0 = affine.min #map(%arg1)[%arg0]
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
