// regionfuzz: version=1 subject=mlir/flatten-memref seed=3768765472
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<5x5xi32>) {
    %c5 = arith.constant 5 : index
    %alloca = memref.alloca(%c5) : memref<5x?xi32>
    memref.copy %alloca, %arg0 : memref<5x?xi32> to memref<5x5xi32>
    return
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
