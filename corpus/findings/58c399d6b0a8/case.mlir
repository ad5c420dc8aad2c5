// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3708088263
// RUN: mlir-opt --run-reproducer %s
module {
  memref.global "private" @g2 : memref<2xi8> = dense<0>
  func.func @f3(%arg0: memref<i8, strided<[], offset: 3>>, %arg1: i8, %arg2: index) -> i8 {
    affine.store %arg1, %arg0[] : memref<i8, strided<[], offset: 3>>
    %0 = memref.get_global @g2 : memref<2xi8>
    %1 = affine.load %0[symbol(%arg2)] : memref<2xi8>
    return %1 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
