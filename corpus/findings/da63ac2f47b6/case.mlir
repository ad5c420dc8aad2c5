// regionfuzz: version=1 subject=mlir/lift-cf-to-scf seed=4174813937
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1(%arg0: index, %arg1: memref<2xi32>) {
    %c1 = arith.constant 1 : index
    cf.br ^bb1(%c1 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
    %1 = affine.load %arg1[symbol(%0)] : memref<2xi32>
    cf.br ^bb1(%arg0 : index)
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
