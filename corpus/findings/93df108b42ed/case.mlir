// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=4098530358
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2xi8>) {
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries must-infer-memory-space=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
