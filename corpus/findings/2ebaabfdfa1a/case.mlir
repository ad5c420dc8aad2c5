// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=625623684
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2x2xi32>) -> (i32, i32) {
    %0 = affine.load %arg0[3, 3] : memref<2x2xi32>
    %alloc = memref.alloc() : memref<2xi32>
    %1 = affine.load %alloc[3] : memref<2xi32>
    return %0, %1 : i32, i32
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
