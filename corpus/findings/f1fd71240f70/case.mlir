// regionfuzz: version=1 subject=mlir/convert-to-llvm seed=2690175336
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i65 {regionfuzz.value = dense<[-6687255606446186423, 1]> : tensor<2xi64>}) -> i65 attributes {regionfuzz.environment = 1 : i64} {
    %c3_i65 = arith.constant 3 : i65
    %0 = arith.floordivsi %arg0, %c3_i65 : i65
    return %0 : i65
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
