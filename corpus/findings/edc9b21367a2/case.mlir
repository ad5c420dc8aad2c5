// regionfuzz: version=1 subject=mlir/test-vector-transferop-opt seed=701711744
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 1 : i32}, %arg1: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg2: vector<2x1xi32> {regionfuzz.value = dense<-1> : tensor<2x1xi32>}, %arg3: vector<2x1xi1> {regionfuzz.value = dense<false> : tensor<2x1xi1>}) -> vector<2x1xi32> {
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg2, %arg1[%c0, %c0] {in_bounds = [true, true]} : vector<2x1xi32>, memref<2x2xi32>
    %0 = vector.mask %arg3 { vector.transfer_read %arg1[%c0, %c0], %arg0 {in_bounds = [true, true]} : memref<2x2xi32>, vector<2x1xi32> } : vector<2x1xi1> -> vector<2x1xi32>
    return %0 : vector<2x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-transferop-opt))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
