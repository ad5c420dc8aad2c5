// regionfuzz: version=1 subject=mlir/wrap-emitc-func-in-class seed=1661049363
// RUN: mlir-opt --run-reproducer %s
module {
  emitc.func @opaque0(i32) attributes {specifiers = ["extern"]}
  emitc.func @f1(%arg0: i32) attributes {specifiers = ["static"]} {
    call @opaque0(%arg0) : (i32) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(wrap-emitc-func-in-class)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
