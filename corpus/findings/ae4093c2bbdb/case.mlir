// regionfuzz: version=1 subject=mlir/convert-memref-to-emitc seed=133245830
// RUN: mlir-opt --run-reproducer %s
module {
  memref.global constant @g3 : memref<2x2xi8> = dense<0>
  func.func @f5() -> memref<2x2xi8> {
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb1
  ^bb2:  // no predecessors
    %0 = memref.get_global @g3 : memref<2x2xi8>
    return %0 : memref<2x2xi8>
  ^bb3:  // pred: ^bb3
    cf.br ^bb3
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-memref-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
