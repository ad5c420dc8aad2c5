// regionfuzz: version=1 subject=mlir/int-range-optimizations seed=479861608
module {
  func.func @f0(%arg0: index) {
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    affine.for %arg1 = %arg0 to 4 {
    }
    cf.br ^bb1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
