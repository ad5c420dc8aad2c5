// regionfuzz: version=1 subject=mlir/canonicalize seed=3564190022
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xi32>) {
    %idx5 = index.constant 5
    %alloca = memref.alloca(%idx5) : memref<?xi32>
    memref.copy %arg0, %alloca : memref<2xi32> to memref<?xi32>
    return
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
