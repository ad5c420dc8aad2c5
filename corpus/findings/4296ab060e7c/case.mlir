// regionfuzz: version=1 subject=mlir/ownership-based-buffer-deallocation seed=144810937
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<i16>, %arg1: memref<i16>) {
    %0 = affine.for %arg2 = 0 to 8 iter_args(%arg3 = %arg0) -> (memref<i16>) {
      affine.yield %arg1 : memref<i16>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(ownership-based-buffer-deallocation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
