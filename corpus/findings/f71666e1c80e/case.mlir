// regionfuzz: version=1 subject=mlir/canonicalize seed=4043567655
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: vector<2x1xi32> {regionfuzz.value = dense<[[2147483647], [255]]> : tensor<2x1xi32>}) -> vector<2x2xi32> {
    %0 = vector.broadcast %arg0 : vector<2x1xi32> to vector<2x2x1xi32>
    %1 = vector.shape_cast %0 : vector<2x2x1xi32> to vector<2x2xi32>
    return %1 : vector<2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
