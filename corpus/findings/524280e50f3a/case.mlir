// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=1037858951
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c0_i8 = arith.constant 0 : i8
    %c3_i8 = arith.constant 3 : i8
    %c1_i8 = arith.constant 1 : i8
    %c2_i8 = arith.constant 2 : i8
    scf.for %arg0 = %c0 to %c2 step %c1 {
      scf.for %arg1 = %c0_i8 to %c3_i8 step %c1_i8  : i8 {
        %0 = arith.cmpi ne, %arg1, %c2_i8 : i8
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
