// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values)' %s \
// RUN: | mlir-opt

module {
  func.func private @opaque0()
  func.func @f2() {
    affine.for %arg0 = 3 to 3 step 4 {
      %false = arith.constant false
      scf.if %false {
        func.call @opaque0() : () -> ()
      } else {
      }
    }
    return
  }
}
