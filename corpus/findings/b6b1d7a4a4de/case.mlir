// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=1970099993
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c0_i16 = arith.constant 0 : i16
    %c3_i16 = arith.constant 3 : i16
    %c1_i16 = arith.constant 1 : i16
    scf.for %arg0 = %c0 to %c3 step %c1 {
      scf.for %arg1 = %c0_i16 to %c3_i16 step %c1_i16  : i16 {
        %0 = arith.index_castui %arg1 : i16 to index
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
