// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3466501315
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<1xi32> {regionfuzz.value = dense<9> : tensor<1xi32>}, %arg1: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: index {regionfuzz.value = 1 : index}) -> tensor<2xi32> {
    %0 = scf.index_switch %arg3 -> tensor<2xi32> 
    case 1 {
      %cst = arith.constant dense<0> : tensor<2xi32>
      scf.yield %cst : tensor<2xi32>
    }
    case 0 {
      %cst = arith.constant dense<0> : tensor<2xi32>
      scf.yield %cst : tensor<2xi32>
    }
    default {
      scf.yield %arg1 : tensor<2xi32>
    }
    %1 = scf.forall (%arg4) in (2) shared_outs(%arg5 = %0) -> (tensor<2xi32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg0 into %arg5[%arg2] [1] [1] : tensor<1xi32> into tensor<2xi32>
      }
    }
    return %1 : tensor<2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 {memcpy_op = "linalg.copy"} : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
