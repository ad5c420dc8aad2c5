// regionfuzz: version=1 subject=mlir/canonicalize seed=432831108
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (0, d0)>
module {
  func.func @f1() {
    %idx-1 = index.constant -1
    affine.for %arg0 = 0 to %idx-1 {
      affine.for %arg1 = max #map(%arg0) to 3 step 3 {
        func.call @effect() : () -> ()
      }
    }
    return
  }
  func.func private @effect()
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
