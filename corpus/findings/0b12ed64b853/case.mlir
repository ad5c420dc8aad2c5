// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3382158562
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: vector<2xi32> {regionfuzz.value = dense<[-2136216208, -1730342474]> : tensor<2xi32>}, %arg1: tensor<2xi32> {regionfuzz.value = dense<[0, 3]> : tensor<2xi32>}, %arg2: vector<2xi1> {regionfuzz.value = dense<[true, false]> : tensor<2xi1>}) attributes {regionfuzz.environment = 1 : i64} {
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    scf.parallel (%arg3) = (%c1) to (%c4) step (%c2) {
      %0 = vector.transfer_write %arg0, %arg1[%c0], %arg2 {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
      scf.reduce 
    }
    return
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
