// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=66943268
module {
  func.func private @opaque0(i8, i8)
  func.func @f1(%arg0: i8, %arg1: memref<5x5xi8>) {
    %c0_i8 = arith.constant 0 : i8
    %c1_i8 = arith.constant 1 : i8
    %c-2_i8 = arith.constant -2 : i8
    %0 = arith.shrui %arg0, %c0_i8 : i8
    affine.for %arg2 = 3 to 8 {
      affine.store %c1_i8, %arg1[%arg2 - 3, %arg2 - 3] : memref<5x5xi8>
      %1 = arith.remui %0, %c-2_i8 : i8
      %2 = affine.load %arg1[0, 2] : memref<5x5xi8>
      func.call @opaque0(%1, %2) : (i8, i8) -> ()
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
