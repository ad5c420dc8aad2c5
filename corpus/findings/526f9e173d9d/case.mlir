// regionfuzz: version=1 subject=mlir/convert-func-to-emitc seed=590263871
// RUN: mlir-opt --run-reproducer %s
module {
  func.func private @f0(%arg0: memref<2xi8>, %arg1: index) {
    %0 = affine.load %arg0[symbol(%arg1)] : memref<2xi8>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
