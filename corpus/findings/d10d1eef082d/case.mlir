// regionfuzz: version=1 subject=mlir/canonicalize seed=1949277777
// RUN: mlir-opt --run-reproducer %s
module {
  memref.global "private" constant @g1 : memref<0xi32> = dense<>
  func.func @f2() -> i32 {
    %0 = memref.get_global @g1 : memref<0xi32>
    %1 = affine.load %0[0] : memref<0xi32>
    return %1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
