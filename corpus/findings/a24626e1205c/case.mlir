// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=1866979236
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() {
    %c0_i16 = arith.constant 0 : i16
    %c1_i16 = arith.constant 1 : i16
    %c1_i16_0 = arith.constant 1 : i16
    %c1 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    scf.for %arg0 = %c0_i16 to %c1_i16 step %c1_i16_0  : i16 {
      scf.for %arg1 = %c1 to %c1_1 step %c3 {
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
