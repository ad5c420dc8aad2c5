// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values)' %s \
// RUN: | mlir-opt

module {
  func.func private @opaque2()
  func.func @f3() {
    scf.while : () -> () {
      %false = arith.constant false
      scf.condition(%false)
    } do {
      %false = arith.constant false
      scf.if %false {
        func.call @opaque2() : () -> ()
      } else {
      }
      scf.yield
    }
    return
  }
}
