// regionfuzz: version=1 subject=mlir/arith-expand seed=3358903664
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index) {
    %c0 = arith.constant 0 : index
    %0:2 = affine.delinearize_index %arg0 into (%c0) : index, index
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
