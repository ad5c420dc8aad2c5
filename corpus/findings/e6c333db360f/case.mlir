// regionfuzz: version=1 subject=mlir/arith-emulate-wide-int seed=838389158
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = -24286 : index}) -> f64 {
    %0 = arith.index_castui %arg0 : index to i64
    %1 = arith.sitofp %0 : i64 to f64
    return %1 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
