// regionfuzz: version=1 subject=mlir/wrap-emitc-func-in-class seed=1025809249
// RUN: mlir-opt --run-reproducer %s
module {
  emitc.func @f0(%arg0: index, %arg1: i8, %arg2: memref<4xindex>, %arg3: index, %arg4: i8, %arg5: i8) {
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(wrap-emitc-func-in-class)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
