// regionfuzz: version=1 subject=mlir/remove-dead-values seed=3274097229
// RUN: mlir-opt --run-reproducer %s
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

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
