// regionfuzz: version=1 subject=mlir/remove-dead-values seed=2297932794
// RUN: mlir-opt --run-reproducer %s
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

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
