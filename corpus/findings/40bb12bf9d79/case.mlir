// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=4082268303
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f2(%arg0: index {regionfuzz.value = 5 : index}, %arg1: tensor<1x2xi32> {regionfuzz.value = dense<0> : tensor<1x2xi32>}, %arg2: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg3: i32 {regionfuzz.value = 3 : i32}) -> (tensor<1x2xi32>, tensor<2xi32>) {
    %c1 = arith.constant 1 : index
    %0 = scf.index_switch %arg0 -> tensor<2xi32> 
    case 0 {
      scf.yield %arg2 : tensor<2xi32>
    }
    default {
      %collapsed = tensor.collapse_shape %arg1 [[0, 1]] : tensor<1x2xi32> into tensor<2xi32>
      scf.yield %collapsed : tensor<2xi32>
    }
    %inserted = tensor.insert %arg3 into %0[%c1] : tensor<2xi32>
    return %arg1, %inserted : tensor<1x2xi32>, tensor<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
