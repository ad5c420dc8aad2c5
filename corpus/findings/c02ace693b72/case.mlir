// regionfuzz: version=1 subject=mlir/flatten-memref seed=3768765472
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() -> memref<5x?xi32> {
    %c5 = arith.constant 5 : index
    %alloca = memref.alloca(%c5) : memref<5x?xi32>
    return %alloca : memref<5x?xi32>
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
