// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=894299275
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg1: vector<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg2: i32 {regionfuzz.value = 9 : i32}) -> tensor<4xi32> {
    %0 = scf.forall (%arg3) in (4) shared_outs(%arg4 = %arg0) -> (tensor<4xi32>) {
      %1 = vector.reduction <add>, %arg1, %arg2 : vector<4xi32> into i32
      %from_elements = tensor.from_elements %1 : tensor<1xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %from_elements into %arg4[%arg3] [1] [1] : tensor<1xi32> into tensor<4xi32>
      }
    }
    return %0 : tensor<4xi32>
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
