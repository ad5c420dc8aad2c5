// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1953863900
// RUN: mlir-opt --run-reproducer %s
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

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
