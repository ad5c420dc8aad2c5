// regionfuzz: version=1 subject=mlir/convert-arith-to-emitc seed=1434040042
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1(%arg0: memref<2xi32>, %arg1: memref<2xi32>, %arg2: i1) {
    %0 = arith.select %arg2, %arg0, %arg1 : memref<2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
