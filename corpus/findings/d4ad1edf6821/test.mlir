// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values)' %s \
// RUN: | mlir-opt

module {
  func.func private @opaque1(index)
  func.func @f7() {
    affine.for %arg0 = 1 to 1 {
      %c0 = arith.constant 0 : index
      func.call @opaque1(%c0) : (index) -> ()
    }
    return
  }
}
