// regionfuzz: version=1 subject=mlir/sroa seed=3669702486
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0() {
    %alloca = memref.alloca() : memref<2305843009213693952x4xi8>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sroa)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
