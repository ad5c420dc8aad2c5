// regionfuzz: version=1 subject=mlir/lift-cf-to-scf seed=3444624349
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: index) {
    %idx2 = index.constant 2
    cf.br ^bb1(%idx2 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
    %1 = affine.load %arg0[%0] : memref<2xi32>
    cf.br ^bb1(%arg1 : index)
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lift-cf-to-scf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
