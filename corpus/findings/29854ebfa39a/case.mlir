// regionfuzz: version=1 subject=mlir/canonicalize seed=1139802127
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = -2 : index}, %arg1: tensor<2xi32> {regionfuzz.value = dense<-2> : tensor<2xi32>}) -> (index, tensor<2xi32>) {
    %0 = tosa.reverse %arg1 {axis = 0 : i32} : (tensor<2xi32>) -> tensor<2xi32>
    %1 = arith.index_castui %arg0 : index to i8
    %2 = arith.extui %1 : i8 to i32
    %3 = arith.index_castui %2 : i32 to index
    return %3, %0 : index, tensor<2xi32>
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
