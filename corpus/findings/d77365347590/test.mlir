// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-scf-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f2(%arg0: index) {
    affine.for %arg1 = 0 to %arg0 step 3 {
    }
    return
  }
}
