// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=3702306731
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() {
    %c1 = arith.constant 1 : index
    %0 = call @f1(%c1) : (index) -> index
    return
  }
  func.func @f1(%arg0: index) -> index {
    return %arg0 : index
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
