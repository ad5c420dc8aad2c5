// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=2564474137
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index) {
    %idx2 = index.constant 2
    affine.for %arg1 = 0 to 5 {
      %0:2 = affine.delinearize_index %arg0 into (1, %idx2) : index, index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
