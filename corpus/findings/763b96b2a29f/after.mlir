module {
  func.func @f0(%arg0: tensor<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = scf.forall (%arg1) in (4) shared_outs(%arg2 = %arg0) -> (tensor<4xi32>) {
      scf.forall.in_parallel {
      }
    }
    return %c1_i32 : i32
  }
}
