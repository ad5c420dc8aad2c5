// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=3354989107
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() {
    %c0 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    %c2 = arith.constant 2 : index
    %c-3 = arith.constant -3 : index
    %c-5 = arith.constant -5 : index
    scf.for %arg0 = %c0 to %c7 step %c2 {
      scf.for %arg1 = %c-3 to %c-5 step %c2 {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
