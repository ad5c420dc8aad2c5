// regionfuzz: version=1 subject=mlir/memref-emulate-wide-int seed=4243369690
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = 4294967295 : index}) -> f32 attributes {regionfuzz.environment = 3 : i64} {
    %0 = arith.index_cast %arg0 : index to i64
    %1 = arith.sitofp %0 : i64 to f32
    return %1 : f32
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
