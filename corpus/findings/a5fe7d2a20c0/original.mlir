// regionfuzz: version=1 subject=mlir/optimize-allocation-liveness seed=1561814070
module {
  func.func @f1() -> memref<4xi32> {
    %alloc = memref.alloc() : memref<4xi32>
    memref.dealloc %alloc : memref<4xi32>
    return %alloc : memref<4xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(optimize-allocation-liveness))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
