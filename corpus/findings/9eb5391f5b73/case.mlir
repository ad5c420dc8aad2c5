// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1674886828
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 0 : i8}, %arg1: index {regionfuzz.value = 7 : index}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: tensor<1xi8> {regionfuzz.value = dense<-127> : tensor<1xi8>}) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %splat = tensor.splat %arg0 : tensor<4xi8>
    scf.parallel (%arg4, %arg5) = (%arg2, %c0) to (%c2, %arg1) step (%c1, %c1) {
      %inserted_slice = tensor.insert_slice %arg3 into %splat[3] [1] [1] : tensor<1xi8> into tensor<4xi8>
      scf.reduce 
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 : (!transform.any_op) -> !transform.any_op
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
