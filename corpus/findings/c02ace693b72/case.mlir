// regionfuzz: version=1 subject=mlir/flatten-memref seed=3768765472
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() -> memref<2x?xi32> {
    %c2 = arith.constant 2 : index
    %alloca = memref.alloca(%c2) : memref<2x?xi32>
    return %alloca : memref<2x?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(flatten-memref)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
