// regionfuzz: version=1 subject=mlir/arith-emulate-wide-int seed=815978651
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = 2147483648 : index}) -> f64 attributes {regionfuzz.environment = 1 : i64} {
    %0 = arith.index_cast %arg0 : index to i64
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
