// regionfuzz: version=1 subject=mlir/convert-func-to-emitc seed=1408407129
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1(%arg0: i32, %arg1: index) {
    cf.switch %arg0 : i32, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    affine.for %arg2 = 0 to %arg1 {
    }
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
