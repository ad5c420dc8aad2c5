// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=3960395785
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: vector<2xi32> {regionfuzz.value = dense<[2147483647, 2]> : tensor<2xi32>}, %arg1: vector<2x2x2xi32> {regionfuzz.value = dense<[[[-1975667269, 0], [-614828815, 1249409741]], [[-1639278247, -1614053968], [2147483647, -2126555658]]]> : tensor<2x2x2xi32>}) -> vector<2xi32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = vector.multi_reduction <minui>, %arg1, %arg0 [0, 2] : vector<2x2x2xi32> to vector<2xi32>
    return %0 : vector<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
