// regionfuzz: version=1 subject=mlir/canonicalize seed=606092005
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = -8 : index}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}) -> (index, tensor<2x2xi16>) {
    %0 = arith.index_castui %arg0 : index to i8
    %1 = arith.index_castui %0 : i8 to index
    %2 = tosa.cast %arg1 : (tensor<2x2xi32>) -> tensor<2x2xi16>
    return %1, %2 : index, tensor<2x2xi16>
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
