// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=3774961818
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1(%arg0: i1) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c5 = arith.constant 5 : index
    %c4_i32 = arith.constant 4 : i32
    scf.for %arg1 = %c0 to %c5 step %c1 {
      scf.for %arg2 = %c0_i32 to %c4_i32 step %c1_i32  : i32 {
        %0 = arith.select %arg0, %arg2, %arg2 : i32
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
