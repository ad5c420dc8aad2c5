// regionfuzz: version=1 subject=mlir/canonicalize seed=1139802127
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = -2 : index}, %arg1: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}) -> index {
    %0 = arith.index_castui %arg0 : index to i8
    %1 = arith.extui %0 : i8 to i32
    %2 = arith.index_castui %1 : i32 to index
    %3 = tosa.const_shape  {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<1>
    %4 = tosa.const_shape  {values = dense<3> : tensor<1xindex>} : () -> !tosa.shape<1>
    %5 = tosa.slice %arg1, %3, %4 : (tensor<2xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi32>
    return %2 : index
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
