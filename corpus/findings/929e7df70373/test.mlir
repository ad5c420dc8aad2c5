// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func private @opaque3()
  func.func @f4(%arg0: i64) {
    return
  ^bb1:  // no predecessors
    call @opaque3() : () -> ()
    return
  }
}
