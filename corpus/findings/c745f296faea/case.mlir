// regionfuzz: version=1 subject=mlir/remove-dead-values seed=3649947689
// RUN: mlir-opt --run-reproducer %s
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

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
