// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=860953564
// RUN: mlir-opt --run-reproducer %s
module {
  memref.global "private" constant @g0 : memref<8xindex> = dense<10>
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
