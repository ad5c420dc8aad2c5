// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=2559311991
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f4(%arg0: memref<8xindex> {regionfuzz.value = dense<[2147483648, 9207129350349110777, -9223372036854775808, 302241010618285285, 4294967296, 7747080195503456968, 1707995727246472407, -9223372036854775807]> : tensor<8xindex>}, %arg1: memref<8xindex> {regionfuzz.value = dense<0> : tensor<8xindex>}) {
    affine.for %arg2 = 0 to 4 {
      affine.for %arg3 = 0 to 6 {
        memref.copy %arg0, %arg1 : memref<8xindex> to memref<8xindex>
        %0 = affine.load %arg1[%arg2] : memref<8xindex>
        affine.store %0, %arg0[%arg3] : memref<8xindex>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
