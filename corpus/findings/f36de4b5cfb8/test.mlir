// RUN: mlir-opt '--pass-pipeline=builtin.module(wrap-emitc-func-in-class)' %s \
// RUN: | mlir-opt

module {
  emitc.func @opaque0(i32) attributes {specifiers = ["extern"]}
  emitc.func @f1(%arg0: i32) attributes {specifiers = ["static"]} {
    call @opaque0(%arg0) : (i32) -> ()
    return
  }
}
