// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=850539781
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f2(%arg0: tensor<2x2xi32>, %arg1: tensor<1x?x2x2xi32>) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg2 = %c0 to %c2 step %c1 {
      scf.for %arg3 = %c0_i32 to %c2_i32 step %c1_i32  : i32 {
        %pack = linalg.pack %arg0 padding_value(%arg3 : i32) outer_dims_perm = [0, 1] inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg1 : tensor<2x2xi32> -> tensor<1x?x2x2xi32>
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
