// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=903802635
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f6() {
    return
  ^bb1:  // no predecessors
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
