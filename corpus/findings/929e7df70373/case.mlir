// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=545375977
// RUN: mlir-opt --run-reproducer %s
module {
  func.func private @opaque3()
  func.func @f4(%arg0: i64) {
    return
  ^bb1:  // no predecessors
    call @opaque3() : () -> ()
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
