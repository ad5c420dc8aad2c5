// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=1139802127
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<i32>) {
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
