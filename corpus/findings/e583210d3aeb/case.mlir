// regionfuzz: version=1 subject=mlir/memref-emulate-wide-int seed=3974175245
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = -7 : index}) -> f64 {
    %0 = arith.index_castui %arg0 : index to i64
    %1 = arith.uitofp %0 : i64 to f64
    return %1 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(memref-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
