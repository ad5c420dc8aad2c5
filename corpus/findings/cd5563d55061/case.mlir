// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=2738743586
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c0_i8 = arith.constant 0 : i8
    %c2_i8 = arith.constant 2 : i8
    %c1_i8 = arith.constant 1 : i8
    scf.for %arg0 = %c0 to %c3 step %c1 {
      scf.for %arg1 = %c0_i8 to %c2_i8 step %c1_i8  : i8 {
        %0 = arith.index_cast %arg1 : i8 to index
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
