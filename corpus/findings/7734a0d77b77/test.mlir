// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values)' %s \
// RUN: | mlir-opt

module {
  func.func private @opaque0(i8)
  func.func @f3() {
    scf.while : () -> () {
      %false = arith.constant false
      scf.condition(%false)
    } do {
      %c0_i8 = arith.constant 0 : i8
      func.call @opaque0(%c0_i8) : (i8) -> ()
      scf.yield
    }
    return
  }
}
