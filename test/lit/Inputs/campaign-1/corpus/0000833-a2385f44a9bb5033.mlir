// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=3442979041
module {
  func.func @f0(%arg0: i32, %arg1: i32, %arg2: memref<4xindex>) {
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    affine.for %arg3 = 0 to 2 {
      %0 = arith.xori %c1, %arg3 : index
      %1 = arith.addi %arg1, %arg0 : i32
      %2 = arith.shli %1, %c1_i32 : i32
      %3 = arith.index_cast %2 : i32 to index
      %4 = arith.addi %0, %3 : index
      %5 = affine.load %arg2[0] : memref<4xindex>
      %6 = arith.addi %5, %4 : index
      affine.store %6, %arg2[0] : memref<4xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
