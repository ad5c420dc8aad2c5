// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3578707903
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<8xi16> {regionfuzz.value = dense<[1, 2, 3, 4, 5, 6, 7, 8]> : tensor<8xi16>}, %arg1: i16 {regionfuzz.value = 1 : i16}) {
    affine.for %arg2 = 0 to 6 {
      %0 = affine.load %arg0[%arg2] : memref<8xi16>
      %1 = arith.shli %0, %arg1 : i16
      affine.store %1, %arg0[%arg2] : memref<8xi16>
    }
    affine.for %arg2 = 0 to 8 {
      %0 = affine.load %arg0[(%arg2 ceildiv 2 + %arg2 + 4) mod 8] : memref<8xi16>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion{maximal=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
