// regionfuzz: version=1 subject=mlir/flatten-memref seed=917426942
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2x2xindex>, %arg1: index, %arg2: index, %arg3: index) {
    memref.store %arg3, %arg0[%arg1, %arg2] : memref<2x2xindex>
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
