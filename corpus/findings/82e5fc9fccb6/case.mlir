// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=1761007442
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() {
    %c3_i32 = arith.constant 3 : i32
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %c3 step %c1 {
      scf.for %arg1 = %c0_i32 to %c3_i32 step %c1_i32  : i32 {
        %sum, %overflow = arith.addui_extended %arg1, %arg1 : i32, i1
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
