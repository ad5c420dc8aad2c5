// regionfuzz: version=1 subject=mlir/test-scalar-vector-transfer-lowering seed=3550269463
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 5 : i32}, %arg1: vector<1xi32> {regionfuzz.value = dense<3> : tensor<1xi32>}, %arg2: memref<1xi32, strided<[1], offset: 2>> {regionfuzz.value = dense<5> : tensor<1xi32>}) {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg2[%c0], %arg0 {in_bounds = [true]} : memref<1xi32, strided<[1], offset: 2>>, vector<1xi32>
    vector.transfer_write %arg1, %arg2[%c0] : vector<1xi32>, memref<1xi32, strided<[1], offset: 2>>
    vector.transfer_write %0, %arg2[%c0] {in_bounds = [true]} : vector<1xi32>, memref<1xi32, strided<[1], offset: 2>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-scalar-vector-transfer-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
