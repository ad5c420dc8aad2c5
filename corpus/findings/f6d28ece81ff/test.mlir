// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt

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
