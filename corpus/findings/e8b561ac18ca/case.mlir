// regionfuzz: version=1 subject=mlir/lift-cf-to-scf seed=2390679618
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xi16>, %arg1: i16, %arg2: index) {
    %c-1 = arith.constant -1 : index
    cf.br ^bb1(%c-1 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
    affine.store %arg1, %arg0[%0] : memref<2xi16>
    cf.br ^bb1(%arg2 : index)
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
