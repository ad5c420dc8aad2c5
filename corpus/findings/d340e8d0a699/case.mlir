// regionfuzz: version=1 subject=mlir/test-vector-break-down-bitcast seed=1082976450
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: vector<10xi32> {regionfuzz.value = dense<[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]> : tensor<10xi32>}) -> vector<5xi64> {
    %0 = vector.bitcast %arg0 : vector<10xi32> to vector<5xi64>
    return %0 : vector<5xi64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-break-down-bitcast))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
