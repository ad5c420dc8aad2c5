// regionfuzz: version=1 subject=mlir/lift-cf-to-scf seed=675064124
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xf64>, %arg1: index, %arg2: index, %arg3: f64) {
    cf.br ^bb1(%arg2 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
    affine.store %arg3, %arg0[symbol(%0)] : memref<2xf64>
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
