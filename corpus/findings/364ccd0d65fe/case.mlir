// regionfuzz: version=1 subject=mlir/convert-cf-to-spirv seed=2107962135
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: i32) {
    cf.br ^bb2(%arg1 : index)
  ^bb1:  // no predecessors
    cf.switch %arg2 : i32, [
      default: ^bb2(%arg0 : index)]
  ^bb2(%0: index):  // 2 preds: ^bb0, ^bb1
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-cf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
