// regionfuzz: version=1 subject=mlir/buffer-results-to-out-params seed=1364449866
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() -> memref<12xi32, strided<[1]>> {
    %alloc = memref.alloc() {alignment = 1 : i64} : memref<3x4xi32>
    %collapse_shape = memref.collapse_shape %alloc [[0, 1]] : memref<3x4xi32> into memref<12xi32>
    %subview = memref.subview %collapse_shape[0] [12] [1] : memref<12xi32> to memref<12xi32, strided<[1]>>
    return %subview : memref<12xi32, strided<[1]>>
  }
  func.func @f2() {
    %0 = call @f0() : () -> memref<12xi32, strided<[1]>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-results-to-out-params{modify-public-functions})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
