// regionfuzz: version=1 subject=mlir/convert-func-to-emitc seed=211040199
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xi8>) {
    return
  }
  func.func @f4(%arg0: memref<2xi8>) {
    call @f0(%arg0) : (memref<2xi8>) -> ()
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
